import { fill, h, set, svg } from "../dom.js";
import { cents, sum, tone } from "../money.js";
import { Pace } from "../pace.js";
import { Scoreboard } from "../parts/roads.js";
import { Narrator } from "../table/narrator.js";
import { Purse } from "../table/purse.js";
import { namesBySeat } from "../table/session.js";
import { TurnClock } from "../table/turn-clock.js";
import { list, money, paragraph, say, sayPlural, short, signed } from "../text.js";
import { Autoplay } from "./autoplay.js";
import { Betting } from "./betting.js";
import { Dealing } from "./dealing.js";
import { EdgeToggle } from "./edges.js";
import {
  coupsIn,
  decidedIn,
  isRound,
  lastNets,
  lastWords,
  laysCards,
  logLines,
  resultOf,
} from "./rounds.js";
import { PuntoBancoSeats } from "./seats.js";
import { BettingSpots } from "./spots.js";

/** @typedef {import("../table/session.js").Moment} Moment */
/**
 * A round whose cards are being shown. It is settled already, but its results wait for them.
 * @typedef {object} Showing
 * @property {Api<"LogEntry">} round
 * @property {(Api<"Roads"> | null)[]} roads Before each coup, and then after the last.
 * @property {number} coupsShown
 * @property {import("./rounds.js").Cue} cue
 */

/** Draws punto banco from the latest moment, and from how many of the cards have been turned. */
export class PuntoBancoTable extends HTMLElement {
  keys = [
    ["1–7", say("Choose a chip")],
    ["P, T, B", say("Put it on Player, Tie or Banker")],
    ["D", say("Deal, or turn the cards")],
    ["S", say("Squeeze; so do the arrow keys")],
    ["U, C", say("Undo, clear")],
    ["R, X", say("Rebet, double")],
    ["F", say("A free hand")],
    ["E", say("The exact edges")],
  ];
  #narrator = new Narrator(say("The dealer"));
  #scoreboard = new Scoreboard();
  #seats = new PuntoBancoSeats();
  /** The version that dealt the cards on the cloth. */
  #laid = 0;
  /** @type {Showing | null} */
  #showing = null;
  #session;
  #progress;
  #purse;
  #betting;
  #spots;
  #dealing;
  #edges;

  /** @param {import("../table/session.js").Session} session */
  constructor(session) {
    super();
    const narrator = this.#narrator;
    this.#session = session;
    this.#progress = session.progress;
    this.#purse = new Purse(session);
    this.#betting = new Betting(session, (stakes) => this.#spots.showOnTheWay(stakes));
    this.#spots = new BettingSpots(session.rules.bets, (bet) => this.#betting.place(bet));
    this.#dealing = new Dealing(session, narrator, this.#betting.reveal);
    this.autoplay = new Autoplay(session, this.#betting);
    this.#edges = new EdgeToggle(session, this.#spots);
    const clock = new TurnClock(session, (seconds) => {
      // Cards left face down must not cost the next bet.
      this.#dealing.hurry();
      narrator.tellScreenReader(
        sayPlural("{count} second left to bet.", "{count} seconds left to bet.", {
          count: seconds,
        }),
      );
    });
    const felt = h(
      "div",
      { class: "felt" },
      motto(session.rules.game.description),
      this.#dealing.element,
      narrator.line,
      this.#spots.element,
      this.#seats.element,
      clock.element,
    );
    this.#scoreboard.tools.append(this.#edges.toggle);
    fill(
      this,
      h("div", { class: "stage" }, felt),
      h("div", { class: "controls" }, this.#purse.element, this.#betting.element, this.#purse.sit),
      h("div", { class: "side" }, this.#scoreboard.element, narrator.panel),
    );
  }

  /** Takes note of news that may not be shown yet. @param {Api<"Welcome"> | Api<"Update">} news */
  heard(news) {
    if (news.type === "welcome") this.#passOverOldRounds(news);
    if (this.#showing) this.#drawRound(this.#showing);
    this.#betting.openFirstShoe();
  }

  /** Skips the rounds that this browser missed, except the last if the player bet on it. @param {Api<"Welcome">} welcome */
  #passOverOldRounds({ log, table, your_last_round }) {
    const version = log.findLast(isRound)?.version ?? 0;
    const { seen, heldBack } = this.#progress.saved;
    const isMine = version === your_last_round?.version;
    if (seen !== undefined && isMine) this.#progress.save({ told: version });
    else if (heldBack?.turn !== table.turn) this.#progress.save({ seen: version, heldBack: null });
  }

  /** @param {Moment} now @param {Pace} pace */
  async show(now, pace) {
    const sinceTheLastRound = now.log.slice(Math.max(0, now.log.findLastIndex(isRound)));
    for (const entry of sinceTheLastRound.filter(laysCards)) {
      if (entry.version <= this.#laid) continue;
      this.#laid = entry.version;
      const isSeen = entry.version <= (this.#progress.saved.seen ?? 0);
      if (isRound(entry)) await this.#playRound(entry, now, isSeen ? Pace.instant() : pace);
      else for (const told of entry.events) this.#dealing.burn(told, pace);
    }
    this.#drawTable(now);
    this.autoplay.rest(now.table.turn);
  }

  /** @param {Api<"LogEntry">} round @param {Moment} now @param {Pace} pace */
  async #playRound(round, now, pace) {
    const { version, events, seat } = round;
    const coups = coupsIn(round);
    const cue = { version, event: 0, cardsUp: 0 };
    const showing = { round, roads: [...now.roadsBefore, now.roads], coupsShown: 0, cue };
    /** @param {number} event @param {number} cardsUp */
    const reach = (event, cardsUp) => {
      showing.cue = { version, event, cardsUp };
      this.#drawRound(showing);
    };
    this.#showing = showing;
    this.#betting.suspend();
    this.#spots.open = false;
    this.#dealing.begin(pace, version, { isByHand: !this.autoplay.isRunning });
    for (const [place, told] of events.entries()) {
      const nth = showing.coupsShown;
      const coup = coups.at(nth);
      // After a reload, whatever came before the cards that were turned is passed over.
      const own = this.#dealing.hasBegun(nth + Number(coup?.told === told)) ? Pace.instant() : pace;
      if (told.event.kind === "shoe-opened" && told.sentences.length > 0) showing.roads[nth] = null;
      if (coup?.told === told) {
        const stakes = coup.settled.map(({ seat, settlement }) => ({ seat, ...settlement }));
        this.#spots.showResults(null, seat);
        this.#spots.showStakes(stakes, seat, round.names);
        await this.#dealing.deal(coup, nth, seat, (cardsUp) => reach(place, cardsUp));
        showing.coupsShown++;
        reach(place + coup.settled.length, Infinity);
        this.#showLines(resultOf(coup, seat));
        this.#spots.showResults(coup, seat);
        await this.#spots.pay(coup.settled, seat, own, this.#dealing.tray, this.#purse.element);
      } else if (told.event.kind !== "settled") {
        reach(place, 0);
        await this.#dealing.announce(told, own);
      }
    }
    this.#showing = null;
  }

  /** Draws all but the cards and the spots, while a round is being shown. @param {Showing} showing */
  #drawRound({ round, roads, coupsShown, cue }) {
    const { table, you, log } = this.#session.now;
    if (table.kind !== "punto-banco") return;
    const toCome = coupsIn(round).slice(coupsShown);
    const undecided = decidedIn(toCome, round.seat);
    const held = new Map(this.#session.rules.bets.map((bet) => [bet.name, bet.stakes_held]));
    const staked = undecided.reduce(
      (total, { bet, stake }) => total + cents(stake) * (held.get(bet) ?? 1),
      0,
    );
    const paid = staked + sum(undecided.map(({ net }) => net));
    const seen = Math.max(this.#progress.saved.seen ?? 0, toCome.length > 0 ? 0 : round.version);
    const heldBack = seen < round.version ? { turn: table.turn, staked, paid } : null;
    this.#progress.save({ seen, heldBack });
    this.#purse.show(cents(you.balance) - paid, say("On the felt"), money(staked));
    set(this.#purse.more, { hidden: true });
    this.#seats.show(table, you.seat, null);
    this.#scoreboard.show(roads[coupsShown]);
    this.#narrator.showLog(logLines(log, cue));
  }

  /** Draws the table between rounds. @param {Moment} now */
  #drawTable({ table, you, log, roads }) {
    if (table.kind !== "punto-banco") return;
    const stakes = table.seats.flatMap(({ number, stakes }) =>
      Object.entries(stakes).map(([bet, stake]) => ({ seat: number, bet, stake })),
    );
    const own = table.seats.find((seat) => seat.number === you.seat);
    const down = sum(Object.values(own?.stakes ?? {}));
    const aside = sum(Object.values(own?.set_aside ?? {}));
    const laid = log.findLast(laysCards);
    const nets = lastNets(log);
    const net = down > 0 ? undefined : nets.get(you.seat ?? 0);
    const lastCoup = laid && down === 0 ? coupsIn(laid).at(-1) : null;
    this.#dealing.rest(table.shoe, { isBare: !laid });
    this.#seats.show(table, you.seat, nets);
    this.#spots.showStakes(stakes, you.seat, namesBySeat(table.seats));
    this.#spots.showResults(lastCoup ?? null, laid?.seat ?? null);
    if (stakes.length > 0) this.#spots.dim();
    this.#spots.open = Boolean(own);
    this.#scoreboard.show(roads);
    this.#narrator.showLog(logLines(log, null));
    if (net === undefined)
      this.#purse.show(cents(you.balance), say("On the felt"), money(down + aside));
    else
      this.#purse.show(
        cents(you.balance),
        say("Last round"),
        h("span", { class: tone(net) }, signed(net)),
      );
    this.#betting.resume();
    if (this.#betting.isBroke) set(this.#purse.more, { hidden: true });
    this.#edges.refresh();
    const notice = this.#notice(own);
    const held =
      aside > 0 && say("{amount} more is set aside, in case it is lost.", { amount: short(aside) });
    const prompt = paragraph(held, say("Add more chips, or deal."));
    this.#showLines(notice ? [notice] : down > 0 ? [prompt] : lastWords(log));
    this.#narrator.tellScreenReader(notice || paragraph(this.#stakesInWords(own), held));
  }

  /** @param {Api<"PuntoBancoSeat"> | undefined} own */
  #notice(own) {
    if (this.#betting.isBroke) return say("You cannot cover a bet. More chips are free.");
    if (own?.away)
      return say("The table has gone on without you. Bet whenever you want to play again.");
    return own?.ready ? say("Waiting for the others.") : "";
  }

  /** @param {Api<"PuntoBancoSeat"> | undefined} own */
  #stakesInWords(own) {
    const stakes = this.#session.rules.bets
      .filter(({ name }) => own?.stakes[name])
      .map(({ name, title }) =>
        say("{stake} on {bet}", { stake: short(cents(own?.stakes[name])), bet: title }),
      );
    return list(stakes) || say("No bets.");
  }

  /** @param {(string | undefined)[]} lines */
  #showLines(lines) {
    this.#narrator.showLine([lines.filter(Boolean).join("\n")]);
  }
}

/** Prints the house rules along the curve of the cloth. @param {string} text */
function motto(text) {
  return svg(
    "svg",
    { class: "motto", viewBox: "0 0 1000 720", "aria-hidden": true },
    svg("path", { id: "motto-curve", d: "M140 566A1165 1165 0 0 0 860 566", fill: "none" }),
    text.length < 80 &&
      svg("text", {}, svg("textPath", { href: "#motto-curve", startOffset: "50%" }, text)),
  );
}

customElements.define("punto-banco-table", PuntoBancoTable);
