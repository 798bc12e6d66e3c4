import { api } from "../api.js";
import { button, h, set } from "../dom.js";
import { FrenchTable } from "../french/table.js";
import { recall, remember } from "../memory.js";
import { limits } from "../money.js";
import { Pace } from "../pace.js";
import { failurePage, field, form, showPage } from "../parts/frame.js";
import { PlayingCard } from "../parts/playing-card.js";
import { showChartAndGlossary } from "../parts/rule-chart.js";
import { pressShortcut } from "../parts/shortcuts.js";
import { PuntoBancoTable } from "../punto-banco/table.js";
import { showInvitation, showRules, showSettings, showShoe } from "./dialogs.js";
import { Line } from "./line.js";
import { Session } from "./session.js";

/** @typedef {Api<"Welcome"> | Api<"Update">} News */

/** Events that cut short whatever is still being shown. */
const OVERTAKING = ["coup-dealt", "cards-dealt", "showdown"];

/** @param {string} code */
export async function showTable(code) {
  /** @type {Api<"Invitation">} */
  const { signed_in, table } = await api(`tables/${code}`);
  if (signed_in) new TablePage(code);
  else askToJoin(table);
}

/** @param {Api<"TableSummary">} table */
function askToJoin({ code, game, owner, names }) {
  const name = h("input", { required: true, autocomplete: "nickname" });
  const join = async () => {
    await api(`tables/${code}/guests`, "POST", { name: name.value });
    new TablePage(code);
  };
  const full = names.length >= game.seats;
  showPage(
    { title: game.title, kind: "notice-page" },
    h(
      "section",
      { class: `room panel notice ${game.game}` },
      h("div", { class: "cloth", "aria-hidden": true }, ["Qh", "9c"].map(PlayingCard.faceUp)),
      h("h1", {}, `${owner} invites you`),
      h(
        "p",
        {},
        `${game.title}, ${limits(game)}, for play money. `,
        names.length > 0 && `At the table: ${names.join(", ")}.`,
      ),
      form(full ? "Watch until a seat is free" : "Take a seat", join, field("Your name", name)),
    ),
  );
  name.focus();
}

/** Shows the server's news in order, each piece at its own pace. */
class TablePage {
  /** @type {{session: Session, game: PuntoBancoTable | FrenchTable} | undefined} */
  #open;
  #showing = Promise.resolve();
  /** @type {Set<Pace>} */
  #unfinished = new Set();
  #offline = h("p", { class: "offline", role: "status" });
  #standUp = button({}, () => this.#leave(), "Stand up");
  #code;
  #line;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
    this.#line = new Line(code, {
      news: (message) => this.#hear(message),
      dropped: () => this.#setOffline("The line has dropped. Reconnecting… Nothing is lost."),
      turnedAway: failurePage,
    });
    document.addEventListener("keydown", pressShortcut);
  }

  /** @param {News} message */
  #hear(message) {
    const lastTurn = this.#open?.session.table.turn;
    if (message.type === "welcome") this.#open ??= this.#build(message);
    if (!this.#open) return;
    const { session, game } = this.#open;
    const hadSeat = session.seat;
    session.learn(message);
    set(this.#standUp, { hidden: !session.legal("leave") });
    this.#setOffline("");
    if (
      lastTurn === undefined &&
      session.legal("sit") &&
      !recall(`standing:${this.#code}`, false)
    ) {
      session.act(() => [{ type: "sit" }]);
    }
    if (session.seat && !("leaving" in session.seat && session.seat.leaving)) {
      remember(`standing:${this.#code}`, false);
    }

    // After a short drop a squeeze can simply go on, and a repeat's events were in the welcome.
    const nothingNew =
      message.type === "welcome" ? message.table.turn === lastTurn : message.repeat;
    const news = nothingNew ? withoutEvents(message) : message;
    const overtakes =
      news.type === "welcome" ||
      news.events.some(({ event }) => OVERTAKING.includes(event.kind)) ||
      !session.seat !== !hadSeat;
    if (overtakes) this.#hurry();
    const pace = new Pace();
    this.#unfinished.add(pace);
    game.heard();
    this.#showing = this.#showing
      .then(() => (news.type === "welcome" ? game.resume(news, pace) : game.show(news, pace)))
      .catch(reportError)
      .finally(() => this.#unfinished.delete(pace));
  }

  /** @param {Api<"Welcome">} welcome */
  #build(welcome) {
    const session = new Session(this.#code, this.#line, welcome);
    const sign = welcome.rules.game;
    const game =
      welcome.table.kind === "french" ? new FrenchTable(session) : new PuntoBancoTable(session);
    showPage(
      {
        title: sign.title,
        kind: `table-page ${sign.game}`,
        middle: h("h1", {}, sign.title, h("small", {}, limits(sign))),
        help: () => showChartAndGlossary(session.chart, session.rules.glossary),
        links: [
          button({}, () => showInvitation(session), "Invite"),
          button({}, () => showRules(session.rules), "Rules"),
          button({}, () => showShoe(session, () => this.#hurry()), "Shoe"),
          h("a", { href: "/history" }, "History"),
          button({}, () => showSettings(game.keys), "Settings"),
          this.#standUp,
          h("a", { href: "/" }, "Lobby"),
        ],
      },
      game,
      this.#offline,
    );
    return { session, game };
  }

  #hurry() {
    for (const pace of this.#unfinished) pace.hurry();
  }

  /** @param {string} text */
  #setOffline(text) {
    this.#offline.textContent = text;
    document.body.toggleAttribute("offline", Boolean(text));
  }

  async #leave() {
    if (await this.#open?.session.act(() => [{ type: "leave" }]))
      remember(`standing:${this.#code}`, true);
  }
}

/** @param {News} news @returns {Api<"Update">} */
const withoutEvents = ({ table, you, roads }) => ({
  type: "update",
  id: null,
  repeat: false,
  events: [],
  table,
  you,
  roads,
});
