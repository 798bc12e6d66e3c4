import { api } from "../api.js";
import { button, fill, h } from "../dom.js";
import { cents, counted, limits, money } from "../money.js";
import { report, showPage } from "../parts/frame.js";
import { PlayingCard } from "../parts/playing-card.js";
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
        h("strong", {}, money(cents(lobby.balance))),
        " in chips. ",
        lobby.tables.length === 0 &&
          h("a", { href: "/learn/first-game" }, "New to baccarat? Learn it in five minutes."),
      ),
    ),
    h(
      "div",
      { class: "rooms" },
      ROOMS.map((room) => roomCard(room, lobby)),
    ),
    lobby.tables.length > 0 &&
      h(
        "section",
        { class: "yours" },
        h("h2", {}, "Your tables"),
        h("ul", {}, lobby.tables.map(tableRow)),
      ),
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
      button(
        { class: "primary", "aria-label": `Play ${room.title}` },
        (event) => event.detail < 2 && play(),
        "Play",
      ),
      button(
        { "aria-label": `New table of ${room.title}` },
        () => setUpTable(games, chosen),
        "New table…",
      ),
    ),
  );
}

/** @param {Api<"TableSummary">} table */
function tableRow(table) {
  const facts = [
    limits(table.game),
    !table.yours && `${table.owner}'s table`,
    table.shoe > 0 && `shoe ${table.shoe}, ${counted(table.coups, "coup")}`,
    cents(table.your_chips_down) > 0 && `${money(cents(table.your_chips_down))} of yours on it`,
    table.names.join(", ") || "nobody seated",
  ];
  return h(
    "li",
    { class: `panel ${table.game.game}` },
    h("div", {}, h("h3", {}, table.game.title), h("p", {}, facts.filter(Boolean).join(" · "))),
    button(
      { class: "quiet" },
      () => confirmGivingUp(table, showLobby),
      table.yours ? "Close" : "Leave",
    ),
    h("a", { class: "button", href: `/tables/${table.code}` }, "Return"),
  );
}
