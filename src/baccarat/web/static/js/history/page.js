import { addressOf, api, download } from "../api.js";
import { smallCards } from "../art/faces.js";
import { button, dataTable, fill, h, saveAs, set } from "../dom.js";
import { cents, sum, tone } from "../money.js";
import { report, showNotice, showPage } from "../parts/frame.js";
import { SIDE_NAMES, sideAmong } from "../parts/names.js";
import { cameFrom, linkTo, shell } from "../places.js";
import { seenCommitments } from "../storage.js";
import { heldBackAt } from "../table/progress.js";
import {
  dateAndTime,
  list,
  money,
  paragraph,
  say,
  sayInSense,
  sayPlural,
  signed,
} from "../text.js";
import { balanceChart } from "./balance-chart.js";
import { replay } from "./replay.js";
import { checkShoe } from "./shoe-check.js";

const MOST_GOOD_SHOES_LISTED = 20;
const MOST_TOURNAMENTS_LISTED = 10;

export async function showHistory() {
  /** @type {[Api<"Lobby">, Api<"HistoryReport">, Api<"PastCoups">]} */
  const [lobby, record, latest] = await Promise.all([
    api("lobby"),
    api("history"),
    api("history/coups"),
  ]);
  const show = () => showRecord(record, latest, lobby.games);
  const unturned = lobby.tables.find(heldBackAt);
  if (!unturned) return show();
  showNotice(
    { title: say("History") },
    h("h1", {}, say("Cards are waiting")),
    h("p", {}, say("You have a coup still to turn, and your history would give its result away.")),
    h(
      "div",
      { class: "buttons" },
      h(
        "a",
        { class: "button primary", ...linkTo(`/tables/${unturned.code}`) },
        say("Back to the table"),
      ),
      button({}, show, say("Show it anyway")),
    ),
  );
}

/** @param {Api<"HistoryReport">} record @param {Api<"PastCoups">} latest @param {Api<"GameSummary">[]} games */
function showRecord(record, latest, games) {
  const exports = ["csv", "json"].map((ending) => {
    const path = `history/export.${ending}`;
    const label = say("Export {format}", { format: ending.toUpperCase() });
    const save = () =>
      download(path).then((file) => saveAs(`baccarat-history.${ending}`, file), report);
    // A link lets a server's file of any size go straight to the disk.
    return shell
      ? button({}, save, label)
      : h("a", { class: "button", href: addressOf(path), download: true }, label);
  });
  const cameFromATable = cameFrom().startsWith("/tables/");
  const played = record.coups > 0;
  showPage(
    {
      title: say("History"),
      kind: "sheet-page",
      links: [
        cameFromATable && h("a", linkTo(cameFrom()), say("Back to the table")),
        h("a", linkTo("/"), say("Lobby")),
      ],
    },
    h(
      "div",
      { class: "heading" },
      h("h1", {}, say("Your history")),
      played && h("div", { class: "buttons" }, exports),
    ),
    figures(record),
    record.course.length > 1 && section(say("Balance against expected loss"), balanceChart(record)),
    tournamentList(record),
    played
      ? h(
          "div",
          { class: "columns" },
          section(say("Coups"), ...coupList(latest)),
          h("div", {}, betTable(record), shoeChecks(games)),
        )
      : section(
          say("Nothing yet"),
          h("p", {}, say("Play a coup, and it will be here to replay and to check.")),
          h("a", { class: "button primary", ...linkTo("/") }, say("Choose a table")),
        ),
  );
}

/** @param {string} title @param {import("../dom.js").Child[]} content */
const section = (title, ...content) =>
  h("section", { class: "panel" }, h("h2", {}, title), content);

/** @param {number} amount */
const toned = (amount) => h("span", { class: tone(amount) }, signed(amount));

/** @param {Api<"HistoryReport">} record */
function figures({ balance, net, coups, expected, luck, top_ups, on_tables }) {
  const french = cents(net) - cents(expected) - cents(luck);
  const aside = [];
  if (cents(top_ups) > 0)
    aside.push(say("{amount} taken as free chips", { amount: money(cents(top_ups)) }));
  if (cents(on_tables) > 0)
    aside.push(say("{amount} more on tables", { amount: money(cents(on_tables)) }));
  const played = french
    ? sayPlural(
        "In {count} coup; {net} at the French games",
        "In {count} coups; {net} at the French games",
        { count: coups, net: signed(french) },
      )
    : sayPlural("In {count} coup", "In {count} coups", { count: coups });
  /** @type {[string, Node | string, string][]} */
  const tiles = [
    [say("Balance"), money(cents(balance)), list(aside) || say("Play money")],
    [say("Won or lost"), toned(cents(net)), played],
    [say("Expected"), toned(cents(expected)), say("From the house edge at punto banco")],
    [say("Luck"), toned(cents(luck)), say("The rest. It leans neither way")],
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

/** @param {Api<"HistoryReport">} record */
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
      say("Bets"),
      dataTable(
        say("Totals for each bet"),
        [say("Bet"), say("Won"), say("Staked"), say("Expected"), say("Net")],
        rows,
      ),
    )
  );
}

/** @param {Api<"HistoryReport">} record */
function tournamentList({ tournaments }) {
  const rows = tournaments
    .slice(-MOST_TOURNAMENTS_LISTED)
    .reverse()
    .map(({ time, seat, place, standings }) => [
      dateAndTime(time),
      say("{place} of {count}", { place, count: standings.length }),
      money(cents(standings.find((each) => each.seat === seat)?.chips)),
      list(standings.filter((each) => each.place === 1).map(({ name }) => name)),
    ]);
  const headings = [say("Ended"), say("Place"), say("Chips"), say("Won by")];
  return (
    rows.length > 0 && section(say("Tournaments"), dataTable(say("Tournaments"), headings, rows))
  );
}

/** @param {Api<"PastCoups">} first */
function coupList(first) {
  const rows = h("ol", { class: "coups" });
  let oldest = 0;
  /** @param {Api<"PastCoups">} page */
  const add = ({ coups, more }) => {
    rows.append(...coups.map(coupRow));
    oldest = coups.at(-1)?.id ?? 0;
    set(earlier, { hidden: !more });
  };
  const earlier = button(
    {},
    () => api(`history/coups?before=${oldest}`).then(add, report),
    say("Earlier coups"),
  );
  add(first);
  return [rows, earlier];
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
      name: sideAmong("banker", [coup.contests[0].name]),
      cards: banker,
      total: coup.banker_total,
      won: coup.contests.every(({ winner }) => winner === "banker"),
    },
  ].map(({ name, cards, total, won }) =>
    h(
      "span",
      { class: "past-hand", won },
      h("small", {}, `${SIDE_NAMES[name]} ${total}${won ? " ✓" : ""}`),
      smallCards(cards),
    ),
  );
  const isAllStanding = coup.bets.every(({ result }) => result === "standing");
  const place = { shoe: coup.shoe, coup: coup.number };
  return h(
    "li",
    {},
    h(
      "span",
      { class: "where" },
      h("b", {}, coup.title),
      h("small", { title: dateAndTime(coup.time) }, say("Shoe {shoe}, coup {coup}", place)),
      coup.redeal && h("small", {}, say("A redeal")),
    ),
    h("span", { class: "past-hands" }, hands),
    h(
      "span",
      { class: "net" },
      coup.bets.length === 0
        ? !coup.in_a_tournament && say("No bet")
        : isAllStanding
          ? sayInSense("a stake", "Stands")
          : toned(sum(coup.bets.map((bet) => bet.net))),
    ),
    button(
      { class: "quiet", "aria-label": say("Replay coup {coup} of shoe {shoe}", place) },
      () => replay(coup),
      say("Replay"),
    ),
  );
}

/** Says how the check of one shoe ended. @param {string} status @param {{table: number, title: string, shoe: number}} place */
function checkHeading(status, place) {
  if (status === "verified") return say("Table {table} ({title}), shoe {shoe}: verified.", place);
  if (status === "failed") return say("Table {table} ({title}), shoe {shoe}: failed.", place);
  return say("Table {table} ({title}), shoe {shoe}: unchecked.", place);
}

/** @param {Api<"GameSummary">[]} games */
function shoeChecks(games) {
  const verdict = h("p", { role: "status" });
  const rows = h("ul", { class: "checks" });
  const check = async () => {
    fill(rows);
    fill(verdict, say("Checking…"));
    /** @type {{tables: import("./shoe-check.js").TableRecord[]}} */
    const { tables } = await api("history/export.json");
    const seen = new Set(seenCommitments());
    const counts = { verified: 0, failed: 0, unchecked: 0 };
    for (const table of tables.toReversed()) {
      const title = games.find(({ name }) => name === table.rules.name)?.title ?? table.rules.name;
      for (const shoe of table.shoes.toReversed()) {
        const { status, reason } = checkShoe(table, shoe);
        if (++counts[status] > MOST_GOOD_SHOES_LISTED && status !== "failed") continue;
        const heading = checkHeading(status, { table: table.number, title, shoe: shoe.number });
        const witness =
          status === "verified" &&
          seen.has(shoe.commitment) &&
          say("This browser saw its commitment before the shuffle.");
        rows.append(
          h("li", { class: status }, h("b", {}, heading), " ", paragraph(reason, witness)),
        );
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    fill(
      verdict,
      sayPlural(
        "{count} shoe verified, {failed} failed, {unchecked} still in play.",
        "{count} shoes verified, {failed} failed, {unchecked} still in play.",
        { ...counts, count: counts.verified },
      ),
    );
  };
  return section(
    say("Check the shuffles"),
    h(
      "p",
      { class: "aside" },
      say(
        "Your browser hashes each finished shoe's secret, shuffles it again, and compares every card with what was dealt.",
      ),
    ),
    button(
      { class: "primary" },
      () =>
        check().catch((error) => {
          fill(verdict);
          report(error);
        }),
      say("Check finished shoes"),
    ),
    verdict,
    rows,
  );
}
