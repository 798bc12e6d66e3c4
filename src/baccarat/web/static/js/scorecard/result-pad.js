/** Takes the results of a real table, one tap at a time. */

import { button, fill, h, saveAs, set } from "../dom.js";
import { SIDE_NAMES, SIDE_TITLES, SIDES } from "../parts/names.js";
import { list, say, sayPlural } from "../text.js";
import { keepTaps, keptTaps, tapsAsCsv } from "./saved-results.js";

/** @typedef {import("./saved-results.js").Tap} Tap */

/** @type {Record<string, string>} */
const PAIR_BUTTONS = { player: say("player pair"), banker: say("banker pair") };
/** @type {Record<string, string>} */
const PAIR_TITLES = { player: say("Player pair"), banker: say("Banker pair") };
/** @type {Record<string, string>} */
const KEYS = { player: "P", tie: "T", banker: "B", undo: "U" };

export class ResultPad {
  #shoes = keptTaps().shoes;
  #cleared = keptTaps().cleared;
  #pairs = SIDES.map((side) => {
    const toggle = button(
      { class: side, "aria-pressed": false },
      () => set(toggle, { "aria-pressed": toggle.ariaPressed !== "true" }),
      PAIR_BUTTONS[side],
    );
    return toggle;
  });
  #undo = button({ "aria-keyshortcuts": KEYS.undo }, () => this.#takeBack(), say("Undo"));
  #newShoe = button(
    { "aria-keyshortcuts": "N" },
    () => this.#change([...this.#shoes, []]),
    say("New shoe"),
  );
  #save = button(
    { class: "quiet" },
    () => saveAs("scorecard.csv", tapsAsCsv(this.#shoes)),
    say("Save CSV"),
  );
  #clear = button({ class: "quiet" }, () => this.#change([[]], this.#shoes), say("Clear all"));
  #status = h("p", { class: "aside", role: "status" });
  element = h(
    "div",
    { class: "pad" },
    h(
      "div",
      { class: "pairs", role: "group", "aria-label": say("Pairs in the next coup") },
      this.#pairs,
    ),
    h(
      "div",
      { class: "winners" },
      ["player", "tie", "banker"].map((winner) =>
        button(
          { class: winner, "aria-keyshortcuts": KEYS[winner] },
          () => this.#tap(winner),
          SIDE_NAMES[winner],
        ),
      ),
    ),
    h("div", { class: "buttons" }, this.#undo, this.#newShoe),
    this.#status,
    h("div", { class: "buttons" }, this.#save, this.#clear),
    h(
      "p",
      { class: "aside" },
      say(
        "Only this browser has these results, and Safari may erase them after a week away. Save CSV keeps a copy.",
      ),
    ),
  );

  /** @param {import("./audit-view.js").AuditView} auditView */
  constructor(auditView) {
    this.auditView = auditView;
    // Another tab's taps would otherwise be overwritten by this one's next.
    addEventListener("storage", ({ key }) => {
      if (key !== "scorecard") return;
      ({ shoes: this.#shoes, cleared: this.#cleared } = keptTaps());
      if (!this.element.hidden) this.show();
    });
  }

  show() {
    const coups = this.#shoes.flat().length;
    const shoe = this.#shoes.at(-1) ?? [];
    set(this.#undo, { "aria-disabled": !coups && !this.#cleared });
    set(this.#newShoe, { "aria-disabled": !shoe.length });
    for (const each of [this.#save, this.#clear]) set(each, { "aria-disabled": !coups });
    fill(this.#status, this.#statusText());
    this.auditView.ask(
      coups ? { content: tapsAsCsv(this.#shoes), options: { shoe: "last" } } : null,
    );
  }

  #statusText() {
    const number = this.#shoes.length;
    const shoe = this.#shoes[number - 1];
    const last = shoe.at(-1);
    if (last) {
      const marks = [SIDE_TITLES[last.winner], ...last.pairs.map((side) => PAIR_TITLES[side])];
      return sayPlural(
        "Shoe {shoe}, {count} coup. The last was {marks}.",
        "Shoe {shoe}, {count} coups. The last was {marks}.",
        { shoe: number, count: shoe.length, marks: list(marks) },
      );
    }
    if (number > 1)
      return say("Shoe {shoe}. The roads show shoe {last} until you tap a result.", {
        shoe: number,
        last: number - 1,
      });
    if (this.#cleared) return say("Cleared. Undo brings it all back.");
    return say(
      "Shoe 1. Mark any pairs, then tap the winner. The keys are {player}, {tie}, {banker} and {undo}.",
      KEYS,
    );
  }

  /** @param {string} winner */
  #tap(winner) {
    const pairs = SIDES.filter((_, place) => this.#pairs[place].ariaPressed === "true");
    for (const toggle of this.#pairs) set(toggle, { "aria-pressed": false });
    this.#change([...this.#shoes.slice(0, -1), [...(this.#shoes.at(-1) ?? []), { winner, pairs }]]);
  }

  #takeBack() {
    const earlier = this.#shoes.slice(0, -1);
    const shoe = this.#shoes.at(-1) ?? [];
    if (shoe.length) this.#change([...earlier, shoe.slice(0, -1)]);
    else if (earlier.length) this.#change(earlier);
    else this.#change(this.#cleared ?? [[]], []);
  }

  /** @param {Tap[][]} shoes @param {Tap[][]} [cleared] */
  #change(shoes, cleared = this.#cleared) {
    [this.#shoes, this.#cleared] = [shoes, cleared?.length ? cleared : undefined];
    keepTaps({ shoes, cleared: this.#cleared });
    this.show();
  }
}
