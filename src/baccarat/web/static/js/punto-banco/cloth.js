import { h, svg } from "../dom.js";
import { Pace } from "../pace.js";
import { Scoreboard } from "../parts/roads.js";
import { Narrator } from "../table/narrator.js";
import { namesBySeat } from "../table/session.js";
import { TurnClock } from "../table/turn-clock.js";
import { say, sayPlural } from "../text.js";
import { Dealing } from "./dealing.js";
import { coupsIn, decidedIn, isRound, laysCards, logLines, resultOf } from "./rounds.js";
import { PuntoBancoSeats } from "./seats.js";
import { BettingSpots } from "./spots.js";

/** @typedef {import("../table/session.js").Moment} Moment */
/** @typedef {import("./rounds.js").Coup} Coup */
/**
 * A round whose cards are being shown. It is settled already, but its results wait for them.
 * @typedef {object} Showing
 * @property {Api<"LogEntry">} round
 * @property {Moment} after
 * @property {(Api<"Roads"> | null)[]} roads Before each coup, and then after the last.
 * @property {number} coupsShown
 * @property {import("./rounds.js").Cue} cue
 */
/**
 * What differs between the tables that deal punto banco.
 * @typedef {object} Game
 * @property {{place: (bet: Api<"BetSheet">) => void, suspend: () => void, main: {reveal: HTMLElement}}} betting
 * @property {HTMLElement} purse Where winnings go.
 * @property {() => boolean} isByHand Whether a person is there to turn the cards.
 * @property {(showing: Showing, toCome: Coup[]) => void} drawMidRound
 */

/** Deals each round of punto banco across the cloth, and keeps the roads and the log in step. */
export class Cloth {
  narrator = new Narrator(say("The dealer"));
  scoreboard = new Scoreboard();
  seats = new PuntoBancoSeats();
  /** The version that dealt the cards on the cloth. */
  #laid = 0;
  /** @type {Showing | null} */
  #showing = null;
  #session;
  #progress;
  #game;
  #dealing;

  /** @param {import("../table/session.js").Session} session @param {Game} game */
  constructor(session, game) {
    const { narrator } = this;
    this.#session = session;
    this.#progress = session.progress;
    this.#game = game;
    this.spots = new BettingSpots(session.rules.bets, (bet) => game.betting.place(bet));
    this.#dealing = new Dealing(session, narrator, game.betting.main.reveal);
    const clock = new TurnClock(session, (seconds) => {
      // Cards left face down must not cost the next bet.
      this.hurry();
      narrator.tellScreenReader(
        sayPlural("{count} second left to bet.", "{count} seconds left to bet.", {
          count: seconds,
        }),
      );
    });
    this.felt = h(
      "div",
      { class: "felt" },
      motto(session.rules.game.description),
      this.#dealing.element,
      narrator.line,
      this.spots.element,
      this.seats.element,
      clock.element,
    );
  }

  /** Turns any cards that are still face down. */
  hurry() {
    this.#dealing.hurry();
  }

  /** Takes note of news that may not be shown yet. @param {Api<"Welcome"> | Api<"Update">} news */
  heard(news) {
    if (news.type === "welcome") this.#passOverOldRounds(news);
    if (this.#showing) this.#drawRound(this.#showing);
  }

  /** Skips the rounds that this browser missed, except the last if the player bet on it. @param {Api<"Welcome">} welcome */
  #passOverOldRounds({ log, table }) {
    const round = log.findLast(isRound);
    const version = round?.version ?? 0;
    const { seen, heldBack } = this.#progress.saved;
    const isMine = round && decidedIn(coupsIn(round), round.seat).length > 0;
    if (seen !== undefined && isMine) this.#progress.save({ told: version });
    else if (heldBack?.turn !== table.turn) this.#progress.save({ seen: version, heldBack: null });
  }

  /** Lays out whatever cards are not on the cloth yet. @param {Moment} now @param {Pace} pace */
  async layCards(now, pace) {
    const sinceTheLastRound = now.log.slice(Math.max(0, now.log.findLastIndex(isRound)));
    for (const entry of sinceTheLastRound.filter(laysCards)) {
      if (entry.version <= this.#laid) continue;
      this.#laid = entry.version;
      const isSeen = entry.version <= (this.#progress.saved.seen ?? 0);
      if (isRound(entry)) await this.#playRound(entry, now, isSeen ? Pace.instant() : pace);
      else for (const told of entry.events) this.#dealing.burn(told, pace);
    }
  }

  /** @param {Api<"LogEntry">} round @param {Moment} after @param {Pace} pace */
  async #playRound(round, after, pace) {
    const { version, events, seat } = round;
    const { spots } = this;
    const coups = coupsIn(round);
    const cue = { version, event: 0, cardsUp: 0 };
    const roads = [...after.roadsBefore, after.roads];
    const showing = { round, after, roads, coupsShown: 0, cue };
    /** @param {number} event @param {number} cardsUp */
    const reach = (event, cardsUp) => {
      showing.cue = { version, event, cardsUp };
      this.#drawRound(showing);
    };
    this.#showing = showing;
    this.#game.betting.suspend();
    spots.open = false;
    this.#dealing.begin(pace, version, { isByHand: this.#game.isByHand() });
    for (const [place, told] of events.entries()) {
      const nth = showing.coupsShown;
      const coup = coups.at(nth);
      // After a reload, whatever came before the cards that were turned is passed over.
      const own = this.#dealing.hasBegun(nth + Number(coup?.told === told)) ? Pace.instant() : pace;
      if (told.event.kind === "shoe-opened" && told.sentences.length > 0) roads[nth] = null;
      if (coup?.told === told) {
        const stakes = coup.settled.map(({ seat, settlement }) => ({ seat, ...settlement }));
        spots.showResults(null, seat);
        spots.showStakes(stakes, seat, round.names);
        await this.#dealing.deal(coup, nth, seat, (cardsUp) => reach(place, cardsUp));
        showing.coupsShown++;
        reach(place + coup.settled.length, Infinity);
        this.showLines(resultOf(coup, seat));
        spots.showResults(coup, seat);
        await spots.pay(coup.settled, seat, own, this.#dealing.tray, this.#game.purse);
      } else if (told.event.kind !== "settled") {
        reach(place, 0);
        await this.#dealing.announce(told, own);
      }
    }
    this.#showing = null;
  }

  /** Draws all but the cards and the spots, while a round is being shown. @param {Showing} showing */
  #drawRound(showing) {
    const { round, roads, coupsShown, cue } = showing;
    const toCome = coupsIn(round).slice(coupsShown);
    const seen = Math.max(this.#progress.saved.seen ?? 0, toCome.length > 0 ? 0 : round.version);
    this.#progress.save({ seen });
    this.#game.drawMidRound(showing, toCome);
    this.scoreboard.show(roads[coupsShown]);
    this.narrator.showLog(logLines(this.#session.now.log, cue));
  }

  /** Draws the cloth between rounds. @param {Moment} now @param {Api<"PuntoBancoSeat">[]} seats */
  rest({ table, you, log, roads }, seats) {
    const { spots } = this;
    const stakes = seats.flatMap(({ number, stakes }) =>
      Object.entries(stakes).map(([bet, stake]) => ({ seat: number, bet, stake })),
    );
    const laid = log.findLast(laysCards);
    const hasBet = stakes.some(({ seat }) => seat === you.seat);
    const lastCoup = laid && !hasBet ? coupsIn(laid).at(-1) : null;
    this.#dealing.rest(table.shoe, { isBare: !laid });
    spots.showStakes(stakes, you.seat, namesBySeat(seats));
    spots.showResults(lastCoup ?? null, laid?.seat ?? null);
    if (stakes.length > 0) spots.dim();
    this.scoreboard.show(roads);
    this.narrator.showLog(logLines(log, null));
  }

  /** @param {(string | false | undefined)[]} lines */
  showLines(lines) {
    this.narrator.showLine([lines.filter(Boolean).join("\n")]);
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
