import { api } from "../api.js";
import { button, fill, h, set } from "../dom.js";
import { FrenchTable } from "../french/table.js";
import { limits } from "../money.js";
import { Pace } from "../pace.js";
import { field, form } from "../parts/forms.js";
import { clearToast, failurePage, showDialog, showNotice, showPage } from "../parts/frame.js";
import { PlayingCard } from "../parts/playing-card.js";
import { showChartAndGlossary } from "../parts/rule-chart.js";
import { pressShortcut } from "../parts/shortcuts.js";
import { here, linkTo, shell, showQuery } from "../places.js";
import { PuntoBancoTable } from "../punto-banco/table.js";
import { recall, remember } from "../storage.js";
import { list, paragraph, say } from "../text.js";
import { TournamentTable } from "../tournament/table.js";
import { Connection } from "./connection.js";
import { showRules, showSettings, showShoe } from "./dialogs.js";
import { showInvitation } from "./invitation.js";
import { MissedRound } from "./missed-round.js";
import { Session, tellsOf } from "./session.js";

const LAYOUTS = {
  "punto-banco": PuntoBancoTable,
  french: FrenchTable,
  tournament: TournamentTable,
};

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
  const terms = paragraph(
    say("{game}, {limits}, for play money.", { game: game.title, limits: limits(game) }),
    names.length > 0 && say("At the table: {names}.", { names: list(names) }),
  );
  showNotice(
    { title: game.title, kind: `room ${game.game}` },
    h("div", { class: "cloth", "aria-hidden": true }, ["Qh", "9c"].map(PlayingCard.faceUp)),
    h("h1", {}, say("{name} invites you", { name: owner })),
    h("p", {}, terms),
    form(
      full ? say("Watch until a seat is free") : say("Take a seat"),
      join,
      field(say("Your name"), name),
    ),
  );
  name.focus();
}

/** Shows the server's news in order, each piece at its own pace. */
class TablePage {
  /** @type {{session: Session, game: PuntoBancoTable | FrenchTable | TournamentTable, missed: MissedRound} | undefined} */
  #open;
  #showing = Promise.resolve();
  /** @type {Set<Pace>} */
  #unfinished = new Set();
  #offline = h("p", { class: "offline", role: "status" });
  #standUp = button({}, () => this.#offerToLeave(), say("Stand up"));
  #connecting = h("p", { role: "status" });
  /** @type {PuntoBancoTable["autoplay"] | undefined} */
  #autoplay;
  #wantsASeat;
  #code;
  #connection;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
    this.#wantsASeat = !recall(`standing:${code}`, false);
    showNotice(
      { title: say("Connecting"), kind: "connecting" },
      h("h1", {}, say("Reaching the table…")),
      this.#connecting,
      h("a", { class: "button", ...linkTo("/") }, say("To the lobby")),
    );
    this.#connection = new Connection(code, {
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

  /** Seats a newcomer as soon as a seat is free, unless they stood up. @param {Session} session */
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
    const session = new Session(this.#code, this.#connection, welcome);
    const sign = welcome.rules.game;
    const game = new LAYOUTS[welcome.table.kind](session);
    const missed = new MissedRound(session.progress);
    const autoplay = game instanceof PuntoBancoTable ? game.autoplay : undefined;
    this.#autoplay = autoplay;
    showPage(
      {
        title: sign.title,
        kind: `table-page ${sign.game}`,
        middle: h("h1", {}, sign.title, h("small", {}, limits(sign))),
        help: () => showChartAndGlossary(session.chart, session.rules.glossary),
        links: [
          !shell && button({}, () => showInvitation(session), say("Invite")),
          button({}, () => showRules(session.rules), say("Rules")),
          button({}, () => showShoe(session, () => this.#hurry()), say("Shoe")),
          autoplay && button({}, () => autoplay.offer(), say("Autoplay")),
          h("a", linkTo("/history"), say("History")),
          button({}, () => showSettings(game.keys), say("Settings")),
          this.#standUp,
          h("a", linkTo("/"), say("Lobby")),
        ],
      },
      missed.element,
      game,
      this.#offline,
    );
    if (here().hash === "#autoplay") {
      showQuery("");
      autoplay?.offer();
    }
    return { session, game, missed };
  }

  #hurry() {
    for (const pace of this.#unfinished) pace.hurry();
  }

  #dropped() {
    this.#autoplay?.stop(say("The line dropped."));
    this.#setOffline(say("The line has dropped. Reconnecting…"));
    fill(
      this.#connecting,
      say(
        "The table's line will not open, and this page is still trying. Has the server stopped, or does a proxy or an extension block WebSockets?",
      ),
    );
  }

  /** @param {string} text */
  #setOffline(text) {
    this.#offline.textContent = text;
    document.body.toggleAttribute("offline", Boolean(text));
  }

  #offerToLeave() {
    if (!this.#open?.session.isInATournament) return this.#leave();
    const warning = h("p", {}, say("You cannot come back into this tournament."));
    const giveUp = () => this.#leave().then(() => dialog.close());
    const dialog = showDialog(
      say("Give up the tournament?"),
      form(say("Give up"), giveUp, warning),
    );
  }

  async #leave() {
    if (await this.#open?.session.act(() => [{ type: "leave" }]))
      remember(`standing:${this.#code}`, true);
  }
}

/** Finds the version of the last deal or result. A new one cuts short whatever is still being shown. @param {import("./session.js").Moment} moment */
const lastDeal = ({ log }) =>
  log.findLast((entry) => tellsOf(entry, "coup-dealt", "cards-dealt", "showdown"))?.version;
