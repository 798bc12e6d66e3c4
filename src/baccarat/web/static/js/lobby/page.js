import { api } from "../api.js";
import { button, fill, h } from "../dom.js";
import { cents, counted, limits, money } from "../money.js";
import { report, showPage } from "../parts/frame.js";
import { PlayingCard } from "../parts/playing-card.js";
import { heldBackAt } from "../table/progress.js";
import { askForName, confirmGivingUp, openTable, setUpTable } from "./dialogs.js";

const ROOMS = [
  {
    game: "punto-banco",
    title: "Punto banco",
    cards: ["Kh", "9s"],
    pitch: "Back Player or Banker, and squeeze the cards. Start here.",
  },
  {
    game: "chemin-de-fer",
    title: "Chemin de fer",
    cards: ["5d", "Qc"],
    pitch:
      "The shoe goes round the table. Put up the bank yourself or call banco against it, and choose whether to draw.",
  },
  {
    game: "banque",
    title: "Baccarat banque",
    cards: ["8c", "Jd", "As"],
    pitch:
      "The bank is won at auction, and its one hand plays against both sides of the table at once.",
  },
];

export async function showLobby() {
  /** @type {Api<"Lobby">} */
  const lobby = await api("lobby");
  // A round that is still being squeezed is shown as it stood before its cards.
  const heldBack = lobby.tables.reduce((total, table) => total + (heldBackAt(table)?.paid ?? 0), 0);
  const inHand = Math.max(0, cents(lobby.balance) - heldBack);
  const onTables = lobby.tables.reduce((total, table) => total + chipsDownAt(table), 0);
  // The back button would otherwise bring back an old balance.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  showPage(
    {
      title: "Lobby",
      kind: "lobby-page",
      links: [
        h("a", { href: "/learn" }, "Learn"),
        h("a", { href: "/scorecard" }, "Scorecard"),
        h("a", { href: "/history" }, "History"),
        button({}, () => askForName(lobby.name, showLobby), `Playing as ${lobby.name}`),
      ],
    },
    h(
      "div",
      { class: "greeting" },
      h("h1", {}, "Choose your table"),
      h(
        "p",
        {},
        "You have ",
        h("strong", {}, money(inHand)),
        " in chips. ",
        onTables > 0 && h("a", { href: "#yours" }, `Another ${money(onTables)} is on your tables.`),
        lobby.tables.length === 0 &&
          h("a", { href: "/learn/first-game" }, "New to baccarat? Learn it in five minutes."),
      ),
    ),
    h(
      "div",
      { class: "rooms" },
      ROOMS.map((room) => roomCard(room, lobby)),
    ),
    tableList("yours", "Your tables", lobby.tables, lobby),
    tableList("others", "Your guests' other tables", lobby.other_tables, lobby),
    h(
      "p",
      { class: "small-print" },
      "The chips are play money, and no system beats the house edge.",
    ),
  );
}

/** @param {typeof ROOMS[number]} room @param {Api<"Lobby">} lobby */
function roomCard(room, lobby) {
  const games = lobby.games.filter((game) => game.game === room.game);
  const details = h("p", { class: "details" });
  let chosen = games[0];
  /** @param {Api<"Game">} game */
  const pick = (game) => {
    chosen = game;
    const facts = `${counted(game.decks, "deck")} · ${limits(game)}`;
    fill(
      details,
      games.length > 1 && game.description && `${game.description.replace(/\.$/, "")}.`,
      h("span", {}, facts),
    );
  };
  pick(chosen);
  const variants = games.map((game) => {
    const radio = {
      type: "radio",
      name: room.game,
      checked: game === chosen,
      onchange: () => pick(game),
    };
    return h(
      "label",
      {},
      h("input", radio),
      h("span", {}, game.name === room.game ? "Classic" : game.title),
    );
  });
  const play = async () => {
    const own = lobby.tables.find(
      ({ yours, game }) => yours && JSON.stringify(game) === JSON.stringify(chosen),
    );
    if (own) location.assign(`/tables/${own.code}`);
    else await openTable({ rules: chosen.name }).catch(report);
  };
  return h(
    "section",
    { class: `room panel ${room.game}` },
    h("div", { class: "cloth", "aria-hidden": true }, room.cards.map(PlayingCard.faceUp)),
    h("h2", {}, room.title),
    h("p", {}, room.pitch),
    games.length > 1 &&
      h("div", { class: "variants", role: "radiogroup", "aria-label": "House rules" }, variants),
    details,
    h(
      "div",
      { class: "buttons" },
      button({ class: "primary", "aria-label": `Play ${room.title}` }, play, "Play"),
      button(
        { "aria-label": `New table of ${room.title}` },
        () => setUpTable(games, chosen),
        "New table…",
      ),
    ),
  );
}

/** @param {Api<"TableSummary">} table */
const chipsDownAt = (table) => cents(table.your_chips_down) + (heldBackAt(table)?.staked ?? 0);

/** @param {string} id @param {string} title @param {Api<"TableSummary">[]} tables @param {Api<"Lobby">} lobby */
function tableList(id, title, tables, lobby) {
  const rows = tables.map((table) => tableRow(table, lobby));
  return (
    rows.length > 0 && h("section", { id, class: "yours" }, h("h2", {}, title), h("ul", {}, rows))
  );
}

/** @param {Api<"TableSummary">} table @param {Api<"Lobby">} lobby */
function tableRow(table, lobby) {
  const isKnown = lobby.tables.includes(table);
  /** @param {string} label @param {boolean} close */
  const givingUp = (label, close) =>
    button({ class: "quiet" }, () => confirmGivingUp(table, { close }, showLobby), label);
  const facts = [
    limits(table.game),
    !table.yours && `${table.owner}'s table`,
    table.shoe > 0 && !heldBackAt(table) && `shoe ${table.shoe}, ${counted(table.coups, "coup")}`,
    chipsDownAt(table) > 0 && `${money(chipsDownAt(table))} of yours on it`,
    heldBackAt(table) && "cards waiting to be turned",
    table.leaving && "you leave, and are paid, when its coup is settled",
    table.names.join(", ") || "nobody seated",
  ];
  return h(
    "li",
    { class: `panel ${table.game.game}` },
    h("div", {}, h("h3", {}, table.game.title), h("p", {}, facts.filter(Boolean).join(" · "))),
    isKnown && !table.yours && !table.leaving && givingUp("Leave", false),
    (table.yours || lobby.is_host) && givingUp("Close", true),
    h("a", { class: "button", href: `/tables/${table.code}` }, isKnown ? "Return" : "Join"),
  );
}
