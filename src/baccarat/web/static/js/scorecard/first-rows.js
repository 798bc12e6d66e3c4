/** Shows a record's first rows as they were understood, with a menu over each column. */

import { button, dataTable, fill, h, set } from "../dom.js";
import { RESULT_TITLES } from "../parts/names.js";
import { say } from "../text.js";

/** @type {Record<Api<"Role">, string>} */
const ROLES = {
  unused: say("Not used"),
  winner: say("Winner"),
  "player-cards": say("Player's cards"),
  "banker-cards": say("Banker's cards"),
  cards: say("Cards as dealt"),
  "player-total": say("Player's total"),
  "banker-total": say("Banker's total"),
  totals: say("Both totals"),
  "player-pair": say("Player's pair"),
  "banker-pair": say("Banker's pair"),
  pairs: say("Who paired"),
  "player-wins": say("Player won"),
  "banker-wins": say("Banker won"),
  tie: say("Tied"),
  shoe: say("Shoe"),
  hand: say("Hand number"),
  table: say("Table"),
  decks: say("Decks"),
  tableau: say("Tableau"),
};

export class FirstRows {
  element = h("section", { class: "panel first-rows", hidden: true });
  /** @type {HTMLSelectElement[]} */
  #menus = [];

  /** @param {(columns: string) => void} correct Given what the columns hold, as in "1=shoe,2=winner". */
  constructor(correct) {
    this.correct = correct;
  }

  get menuInDoubt() {
    return this.#menus.find((menu) => !menu.value);
  }

  /** @param {Api<"FirstRows"> | null | undefined} firstRows @param {string} given What the user has said of the columns. */
  show(firstRows, given) {
    const focused = this.#menus.indexOf(/** @type {HTMLSelectElement} */ (document.activeElement));
    const chosen = Object.fromEntries(given.split(",").map((each) => each.split("=")));
    const { columns = [], rows = [] } = firstRows ?? {};
    set(this.element, { hidden: !rows.length });
    this.#menus = columns.map(({ name, role }, place) =>
      roleMenu(name || String(place + 1), chosen[place + 1] ?? role, () => send(place)),
    );
    /** A column that was never touched, and is not used, stays open to the reader. @param {number} changed */
    const send = (changed) => {
      const said = this.#menus.flatMap(({ value }, place) =>
        value && (value !== "unused" || place === changed || chosen[place + 1])
          ? `${place + 1}=${value}`
          : [],
      );
      this.correct(said.join(","));
    };
    const scrolled = this.element.querySelector(".scrolls")?.scrollLeft ?? 0;
    const title = say("The first rows");
    fill(
      this.element,
      h("h2", {}, title),
      h("p", { class: "aside" }, say("If a column was misread, choose what it holds.")),
      dataTable(
        title,
        [say("Read as"), ...columns.map(({ name }, n) => h("div", {}, this.#menus[n], name))],
        rows.map((row) => [coupIn(row), ...row.cells]),
      ),
      given && button({ class: "quiet" }, () => this.correct(""), say("Undo my choices")),
    );
    this.element.querySelector(".scrolls")?.scrollTo(given ? scrolled : 0, 0);
    this.#menus[focused]?.focus();
  }
}

/** @param {string} column @param {string | null} role @param {() => void} onchange */
function roleMenu(column, role, onchange) {
  return h(
    "select",
    {
      "aria-label": say("What column {column} holds", { column }),
      "aria-invalid": !role,
      onchange,
    },
    !role && h("option", { value: "" }, say("Choose…")),
    Object.entries(ROLES).map(([value, title]) =>
      h("option", { value, selected: value === role }, title),
    ),
  );
}

/** @param {Api<"ShownRow">} row */
function coupIn({ winner, hands: [player, banker] }) {
  if (!winner) return "?";
  const hands = player && say("Player {player}, Banker {banker}", { player, banker });
  return h("div", {}, RESULT_TITLES[winner], h("small", {}, hands));
}
