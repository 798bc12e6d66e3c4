import { api } from "../api.js";
import { cardName, cardText, isRed } from "../art/faces.js";
import { button, dataTable, fill, h, set } from "../dom.js";
import { witnessed } from "../memory.js";
import { cents, counted, money, signed, sum, tone } from "../money.js";
import { report, showPage } from "../parts/frame.js";
import { heldBackAt } from "../table/progress.js";
import { chart } from "./chart.js";
import { replay } from "./replay.js";
import { checkShoe } from "./shoe-check.js";

const MOST_GOOD_SHOES_LISTED = 20;

export async function showHistory() {
  /** @type {[Api<"Lobby">, Api<"Totals">, Api<"PastCoups">]} */
  const [lobby, record, latest] = await Promise.all([
    api("lobby"),
    api("history"),
    api("history/coups"),
  ]);
  const show = () => showRecord(record, latest, lobby.games);
  const unturned = lobby.tables.find(heldBackAt);
  if (!unturned) return show();
  showPage(
    { title: "History", kind: "notice-page" },
    h(
      "section",
      { class: "panel notice" },
      h("h1", {}, "Cards are waiting"),
      h("p", {}, "You have a coup still to turn, and your history would give its result away."),
      h(
        "div",
        { class: "buttons" },
        h("a", { class: "button primary", href: `/tables/${unturned.code}` }, "Back to the table"),
        button({}, show, "Show it anyway"),
      ),
    ),
  );
}

/** @param {Api<"Totals">} record @param {Api<"PastCoups">} latest @param {Api<"Game">[]} games */
function showRecord(record, latest, games) {
  const exports = ["csv", "json"].map((ending) =>
    h(
      "a",
      { class: "button", href: `/api/history/export.${ending}`, download: true },
      `Export ${ending.toUpperCase()}`,
    ),
  );
  const cameFromATable = document.referrer.startsWith(`${location.origin}/tables/`);
  const played = record.coups > 0;
  showPage(
    {
      title: "History",
      kind: "sheet-page",
      links: [
        cameFromATable && h("a", { href: document.referrer }, "Back to the table"),
        h("a", { href: "/" }, "Lobby"),
      ],
    },
    h(
      "div",
      { class: "heading" },
      h("h1", {}, "Your history"),
      played && h("div", { class: "buttons" }, exports),
    ),
    figures(record),
    record.course.length > 1 && section("Balance against expected loss", chart(record)),
    played
      ? h(
          "div",
          { class: "columns" },
          section("Coups", ...coupList(latest)),
          h("div", {}, betTable(record), shoeChecks(games)),
        )
      : section(
          "Nothing yet",
          h("p", {}, "Play a coup, and it will be here to replay and to check."),
          h("a", { class: "button primary", href: "/" }, "Choose a table"),
        ),
  );
}

/** @param {string} title @param {import("../dom.js").Child[]} content */
const section = (title, ...content) =>
  h("section", { class: "panel" }, h("h2", {}, title), content);

/** @param {number} amount */
const toned = (amount) => h("span", { class: tone(amount) }, signed(amount));

/** @param {Api<"Totals">} record */
function figures({ balance, net, coups, expected, luck, top_ups, on_tables }) {
  const french = cents(net) - cents(expected) - cents(luck);
  const aside = [
    cents(top_ups) > 0 && `${money(cents(top_ups))} taken as free chips`,
    cents(on_tables) > 0 && `${money(cents(on_tables))} more on tables`,
  ].filter(Boolean);
  /** @type {[string, Node | string, string][]} */
  const tiles = [
    ["Balance", money(cents(balance)), aside.join(", ") || "Play money"],
    [
      "Won or lost",
      toned(cents(net)),
      `In ${counted(coups, "coup")}${french ? `; ${signed(french)} at the French games` : ""}`,
    ],
    ["Expected", toned(cents(expected)), "From the house edge at punto banco"],
    ["Luck", toned(cents(luck)), "The rest. It leans neither way"],
  ];
  return h(
    "dl",
    { class: "figures" },
    tiles.map(([name, figure, note]) =>
      h(
        "div",
        { class: "panel" },
        h("dt", {}, name),
        h("dd", {}, h("b", {}, figure), h("small", {}, note)),
      ),
    ),
  );
}

/** @param {Api<"Totals">} record */
function betTable(record) {
  const rows = Object.values(record.bets).map(({ title, expected, ...totals }) => [
    title,
    `${totals.won}/${totals.placed}`,
    money(cents(totals.staked)),
    expected === null ? "" : signed(cents(expected)),
    toned(cents(totals.net)),
  ]);
  return (
    rows.length > 0 &&
    section(
      "Bets",
      dataTable("Totals for each bet", ["Bet", "Won", "Staked", "Expected", "Net"], rows),
    )
  );
}

/** @param {Api<"PastCoups">} first */
function coupList(first) {
  const list = h("ol", { class: "coups" });
  let oldest = 0;
  /** @param {Api<"PastCoups">} page */
  const add = ({ coups, more }) => {
    list.append(...coups.map(coupRow));
    oldest = coups.at(-1)?.id ?? 0;
    set(earlier, { hidden: !more });
  };
  const earlier = button(
    {},
    () => api(`history/coups?before=${oldest}`).then(add, report),
    "Earlier coups",
  );
  add(first);
  return [list, earlier];
}

/** @param {Api<"PastCoup">} coup */
function coupRow(coup) {
  const banker = coup.steps
    .filter(({ hand }) => hand === coup.contests.length)
    .map(({ card }) => card);
  const hands = [
    ...coup.contests.map(({ name, cards, total, winner }) => ({
      name,
      cards,
      total,
      won: winner === "player",
    })),
    {
      name: "banker",
      cards: banker,
      total: coup.banker_total,
      won: coup.contests.every(({ winner }) => winner === "banker"),
    },
  ].map(({ name, cards, total, won }) =>
    h(
      "span",
      { class: "past-hand", won },
      h("small", {}, `${name} ${total}${won ? " ✓" : ""}`),
      h(
        "span",
        {},
        cards.map((card) =>
          h("i", { red: isRed(card), role: "img", "aria-label": cardName(card) }, cardText(card)),
        ),
      ),
    ),
  );
  const isAllStanding = coup.bets.every(({ result }) => result === "standing");
  const when = new Date(coup.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return h(
    "li",
    {},
    h(
      "span",
      { class: "where" },
      h("b", {}, coup.title),
      h("small", { title: when }, `Shoe ${coup.shoe}, coup ${coup.number}`),
      coup.redeal && h("small", {}, "A redeal"),
    ),
    h("span", { class: "past-hands" }, hands),
    h(
      "span",
      { class: "net" },
      coup.bets.length === 0
        ? "No bet"
        : isAllStanding
          ? "Stands"
          : toned(sum(coup.bets.map((bet) => bet.net))),
    ),
    button(
      { class: "quiet", "aria-label": `Replay coup ${coup.number} of shoe ${coup.shoe}` },
      () => replay(coup),
      "Replay",
    ),
  );
}

/** @param {Api<"Game">[]} games */
function shoeChecks(games) {
  const verdict = h("p", { role: "status" });
  const list = h("ul", { class: "checks" });
  const check = async () => {
    fill(list);
    fill(verdict, "Checking…");
    /** @type {{tables: import("./shoe-check.js").TableRecord[]}} */
    const { tables } = await api("history/export.json");
    const seen = new Set(witnessed());
    const counts = { verified: 0, failed: 0, unchecked: 0 };
    for (const table of tables.toReversed()) {
      const title = games.find(({ name }) => name === table.rules.name)?.title ?? table.rules.name;
      for (const shoe of table.shoes.toReversed()) {
        const { status, reason } = checkShoe(table, shoe);
        if (++counts[status] > MOST_GOOD_SHOES_LISTED && status !== "failed") continue;
        const witness =
          status === "verified" && seen.has(shoe.commitment)
            ? " This browser saw its commitment before the shuffle."
            : "";
        list.append(
          h(
            "li",
            { class: status },
            h("b", {}, `Table ${table.number} (${title}), shoe ${shoe.number}: ${status}. `),
            reason + witness,
          ),
        );
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    fill(
      verdict,
      `${counted(counts.verified, "shoe")} verified, ${counts.failed} failed, ${counts.unchecked} still in play.`,
    );
  };
  return section(
    "Check the shuffles",
    h(
      "p",
      { class: "aside" },
      "Your browser hashes each finished shoe's secret, shuffles it again, and compares every card with what was dealt.",
    ),
    button(
      { class: "primary" },
      () =>
        check().catch((error) => {
          fill(verdict);
          report(error);
        }),
      "Check finished shoes",
    ),
    verdict,
    list,
  );
}
