import { api, gamesOnOffer } from "../api.js";
import { button, fill, h, set } from "../dom.js";
import { cents, limits } from "../money.js";
import { reloadOnReturn, report, showPage } from "../parts/frame.js";
import { PlayingCard } from "../parts/playing-card.js";
import { goTo, linkTo, shell } from "../places.js";
import { heldBackAt } from "../table/progress.js";
import { list, money, say, sayPlural } from "../text.js";
import { offerDeviceLink } from "./devices.js";
import { askForName, confirmGivingUp, openTable, setUpTable } from "./dialogs.js";

const ROOMS = [
  {
    game: "punto-banco",
    title: say("Punto banco"),
    cards: ["Kh", "9s"],
    pitch: say("Back Player or Banker, and squeeze the cards. Start here."),
  },
  {
    game: "chemin-de-fer",
    title: say("Chemin de fer"),
    cards: ["5d", "Qc"],
    pitch: say(
      "The shoe goes round the table. Put up the bank yourself or call banco against it, and choose whether to draw.",
    ),
  },
  {
    game: "banque",
    title: say("Baccarat banque"),
    cards: ["8c", "Jd", "As"],
    pitch: say(
      "The bank is won at auction, and its one hand plays against both sides of the table at once.",
    ),
  },
  {
    game: "tournament",
    title: say("Tournament"),
    cards: ["Ad", "8s"],
    pitch: say(
      "Punto banco against friends or the computer. Everybody starts level, and only first place counts.",
    ),
  },
];

export async function showLobby() {
  /** @type {Promise<Api<"Lobby">>} */
  const coming = api("lobby");
  const games = await gamesOnOffer(coming);
  const ofTheSite = shell && (await import("../site/saved-games.js"));
  const [purse, lists, keeping] = [h("p"), h("div"), h("span")];
  const name = button({ hidden: true }, async () => askForName((await coming).name, showLobby));
  reloadOnReturn();
  showPage(
    {
      title: say("Lobby"),
      kind: "lobby-page",
      links: [
        h("a", linkTo("/learn"), say("Learn")),
        h("a", linkTo("/lab"), say("Lab")),
        h("a", linkTo("/scorecard"), say("Scorecard")),
        h("a", linkTo("/history"), say("History")),
        !shell && button({}, offerDeviceLink, say("Another device")),
        ofTheSite ? button({}, ofTheSite.offerBackups, say("Backup")) : name,
      ],
    },
    h("div", { class: "greeting" }, h("h1", {}, say("Choose your table")), purse),
    h(
      "div",
      { class: "rooms" },
      ROOMS.map((room) => roomCard(room, games, coming)),
    ),
    lists,
    h(
      "p",
      { class: "small-print" },
      say("The chips are play money, and no system beats the house edge."),
      keeping,
    ),
  );
  ofTheSite?.tellOfTheSite(keeping);

  // The static site has drawn all of the above while its engine starts.
  const lobby = await coming.catch(
    (error) => void fill(purse, h("span", { class: "fault" }, error.message)),
  );
  if (!lobby) return;
  fill(set(name, { hidden: false }), say("Playing as {name}", { name: lobby.name }));
  fill(purse, chipsOf(lobby));
  fill(
    lists,
    tableList("yours", say("Your tables"), lobby.tables, lobby),
    tableList("others", say("Your guests' other tables"), lobby.other_tables, lobby),
  );
}

/** @param {Api<"Lobby">} lobby */
function chipsOf({ tables, balance }) {
  // A round that is still being squeezed is shown as it stood before its cards.
  const heldBack = tables.reduce((total, table) => total + (heldBackAt(table)?.paid ?? 0), 0);
  const inHand = Math.max(0, cents(balance) - heldBack);
  const onTables = tables.reduce((total, table) => total + chipsDownAt(table), 0);
  return [
    say("You have {amount} in chips.", { amount: h("strong", {}, money(inHand)) }),
    " ",
    onTables > 0 &&
      h(
        "a",
        { href: "#yours" },
        say("Another {amount} is on your tables.", { amount: money(onTables) }),
      ),
    tables.length === 0 &&
      h("a", linkTo("/learn/first-game"), say("New to baccarat? Learn it in five minutes.")),
  ];
}

/** @param {typeof ROOMS[number]} room @param {Api<"GameSummary">[]} offered @param {Promise<Api<"Lobby">>} coming */
function roomCard(room, offered, coming) {
  const games = offered.filter((game) => game.game === room.game);
  const details = h("p", { class: "details" });
  let chosen = games[0];
  /** @param {Api<"GameSummary">} game */
  const pick = (game) => {
    chosen = game;
    const size = game.coups
      ? sayPlural("{count} coup", "{count} coups", { count: game.coups })
      : sayPlural("{count} deck", "{count} decks", { count: game.decks });
    // Whoever wrote the rule file may have ended it with a full stop, or not.
    const description = game.description.replace(/\.$/, "");
    fill(
      details,
      games.length > 1 && description && say("{description}.", { description }),
      h("span", {}, `${size} · ${limits(game)}`),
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
      h("span", {}, game.name === room.game ? say("Classic") : game.title),
    );
  });
  const play = async () => {
    const own = (await coming).tables.find(
      ({ yours, game }) => yours && JSON.stringify(game) === JSON.stringify(chosen),
    );
    if (own) goTo(`/tables/${own.code}`);
    else await openTable({ rules: chosen.name });
  };
  return h(
    "section",
    { class: `room panel ${room.game}` },
    h("div", { class: "cloth", "aria-hidden": true }, room.cards.map(PlayingCard.faceUp)),
    h("h2", {}, room.title),
    h("p", {}, room.pitch),
    games.length > 1 &&
      h(
        "div",
        { class: "variants", role: "radiogroup", "aria-label": say("House rules") },
        variants,
      ),
    details,
    h(
      "div",
      { class: "buttons" },
      button(
        { class: "primary", "aria-label": say("Play {game}", { game: room.title }) },
        () => play().catch(report),
        say("Play"),
      ),
      button(
        { "aria-label": say("New table of {game}", { game: room.title }) },
        () => setUpTable(games, chosen),
        say("New table…"),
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
  const { shoe, coups } = table;
  const isKnown = lobby.tables.includes(table);
  /** @param {string} label @param {boolean} close */
  const givingUp = (label, close) =>
    button({ class: "quiet" }, () => confirmGivingUp(table, { close }, showLobby), label);
  const facts = [
    limits(table.game),
    !table.yours && say("{name}'s table", { name: table.owner }),
    table.game.coups && sayPlural("{count} coup", "{count} coups", { count: table.game.coups }),
    shoe > 0 &&
      !table.game.coups &&
      !heldBackAt(table) &&
      sayPlural("shoe {shoe}, {count} coup", "shoe {shoe}, {count} coups", { shoe, count: coups }),
    chipsDownAt(table) > 0 && say("{amount} of yours on it", { amount: money(chipsDownAt(table)) }),
    heldBackAt(table) && say("cards waiting to be turned"),
    table.leaving && say("you leave, and are paid, when its coup is settled"),
    list(table.names) || say("nobody seated"),
  ];
  return h(
    "li",
    { class: `panel ${table.game.game}` },
    h("div", {}, h("h3", {}, table.game.title), h("p", {}, facts.filter(Boolean).join(" · "))),
    isKnown && !table.yours && !table.leaving && givingUp(say("Leave"), false),
    (table.yours || lobby.is_host) && givingUp(say("Close"), true),
    h(
      "a",
      { class: "button", ...linkTo(`/tables/${table.code}`) },
      isKnown ? say("Return") : say("Join"),
    ),
  );
}
