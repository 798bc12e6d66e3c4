import { api } from "../api.js";
import { button, fill, h, set } from "../dom.js";
import { FrenchTable } from "../french/table.js";
import { recall, remember } from "../memory.js";
import { limits } from "../money.js";
import { Pace } from "../pace.js";
import { clearToast, failurePage, field, form, showPage } from "../parts/frame.js";
import { PlayingCard } from "../parts/playing-card.js";
import { showChartAndGlossary } from "../parts/rule-chart.js";
import { pressShortcut } from "../parts/shortcuts.js";
import { PuntoBancoTable } from "../punto-banco/table.js";
import { showInvitation, showRules, showSettings, showShoe } from "./dialogs.js";
import { Line } from "./line.js";
import { MissedRound } from "./missed-round.js";
import { Session, tellsOf } from "./session.js";

/** @typedef {Api<"Welcome"> | Api<"Update">} News */

/** @param {string} code */
export async function showTable(code) {
  /** @type {Api<"Invitation">} */
  const { signed_in, table } = await api(`tables/${code}`);
  if (signed_in) new TablePage(code);
  else askToJoin(table);
}

/** @param {Api<"TableSummary">} table */
function askToJoin({ code, game, owner, names, computers }) {
  const name = h("input", { required: true, autocomplete: "nickname" });
  const join = async () => {
    await api(`tables/${code}/guests`, "POST", { name: name.value });
    new TablePage(code);
  };
  const full = names.length - computers >= game.seats;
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
  /** @type {{session: Session, game: PuntoBancoTable | FrenchTable, missed: MissedRound} | undefined} */
  #open;
  #showing = Promise.resolve();
  /** @type {Set<Pace>} */
  #unfinished = new Set();
  #offline = h("p", { class: "offline", role: "status" });
  #standUp = button({}, () => this.#leave(), "Stand up");
  #connecting = h("p", { role: "status" });
  #wantsASeat;
  #code;
  #line;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
    this.#wantsASeat = !recall(`standing:${code}`, false);
    showPage(
      { title: "Connecting", kind: "notice-page" },
      h(
        "section",
        { class: "panel notice connecting" },
        h("h1", {}, "Reaching the table…"),
        this.#connecting,
        h("a", { class: "button", href: "/" }, "To the lobby"),
      ),
    );
    this.#line = new Line(code, {
      news: (message) => this.#hear(message),
      dropped: () => this.#dropped(),
      turnedAway: failurePage,
    });
    document.addEventListener("keydown", pressShortcut);
  }

  /** @param {News} message */
  #hear(message) {
    if (message.type === "welcome") this.#open ??= this.#build(message);
    if (!this.#open) return;
    const { session, game, missed } = this.#open;
    const before = session.now;
    session.learn(message);
    const { now } = session;
    if (message.type === "welcome") clearToast();
    this.#setOffline("");
    this.#mindTheSeat(session);
    if (lastDeal(now) !== lastDeal(before) || now.you.seat !== before.you.seat) this.#hurry();
    game.heard(message);
    missed.hear(message, now.you.seat ?? before.you.seat);

    const pace = new Pace();
    this.#unfinished.add(pace);
    this.#showing = this.#showing
      .then(() => game.show(now, pace))
      .catch(reportError)
      .finally(() => this.#unfinished.delete(pace));
  }

  /** Somebody who comes to the table takes the first seat that is free, unless they stood up. @param {Session} session */
  #mindTheSeat(session) {
    const { seat } = session;
    const isLeaving = seat && "leaving" in seat && seat.leaving;
    set(this.#standUp, { hidden: !seat || Boolean(isLeaving) });
    if (seat) this.#wantsASeat = false;
    if (seat && !isLeaving) remember(`standing:${this.#code}`, false);
    const maySit = () => this.#wantsASeat && session.legal("sit");
    if (maySit()) session.act(() => (maySit() ? [{ type: "sit" }] : []));
  }

  /** @param {Api<"Welcome">} welcome */
  #build(welcome) {
    const session = new Session(this.#code, this.#line, welcome);
    const sign = welcome.rules.game;
    const game =
      welcome.table.kind === "french" ? new FrenchTable(session) : new PuntoBancoTable(session);
    const missed = new MissedRound(session.progress);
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
      missed.element,
      game,
      this.#offline,
    );
    return { session, game, missed };
  }

  #hurry() {
    for (const pace of this.#unfinished) pace.hurry();
  }

  #dropped() {
    this.#setOffline("The line has dropped. Reconnecting…");
    fill(
      this.#connecting,
      "The table's line will not open, and this page is still trying. Has the server stopped, or does a proxy or an extension block WebSockets?",
    );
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

/** A new deal or result cuts short whatever is still being shown. @param {import("./session.js").Moment} moment */
const lastDeal = ({ log }) =>
  log.findLast((entry) => tellsOf(entry, "coup-dealt", "cards-dealt", "showdown"))?.version;
