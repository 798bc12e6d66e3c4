import { fill, h, set } from "../dom.js";
import { cents, plain } from "../money.js";
import { shell } from "../places.js";
import { Cloth } from "../punto-banco/cloth.js";
import { coupsIn, isRound, lastNets, laysCards, resultOf } from "../punto-banco/rounds.js";
import { sound } from "../sound.js";
import { Purse } from "../table/purse.js";
import { number, paragraph, say, short } from "../text.js";
import { BetSlip } from "./bet-slip.js";
import { podium } from "./finale.js";
import { placingOf, Standings } from "./standings.js";

/** @typedef {import("../table/session.js").Moment} Moment */
/** @typedef {Api<"TournamentScene">} Scene */

/** Draws a tournament: the punto banco cloth, with the standings beside it. */
export class TournamentTable extends HTMLElement {
  keys = [
    ["P, T, B", say("Put a chip on Player, Tie or Banker")],
    ["0–9", say("Type an amount")],
    ["M, C", say("The most that you can bet, clear")],
    ["H", say("Hint")],
    ["D", say("Bet, or turn the cards")],
    ["S", say("Squeeze; so do the arrow keys")],
  ];
  #podium = h("div", { class: "finale" });
  /** The moment that is drawn, while no cards are being shown. @type {Moment | null} */
  #atRest = null;
  #wasAsked = false;
  #session;
  #standings;
  #purse;
  #slip;
  #cloth;

  /** @param {import("../table/session.js").Session} session */
  constructor(session) {
    super();
    this.#session = session;
    this.#standings = new Standings(session.rules);
    this.#purse = new Purse(session, say("Tournament chips"));
    this.#slip = new BetSlip(session, () => this.#atRest && this.#drawStakes(this.#atRest));
    this.#cloth = new Cloth(session, {
      betting: this.#slip,
      purse: this.#purse.element,
      isByHand: () => true,
      drawMidRound: ({ round, after }) => this.#drawMidRound(round, after),
    });
    const { felt, scoreboard, narrator } = this.#cloth;
    felt.append(this.#podium);
    fill(
      this,
      h("div", { class: "stage" }, felt),
      this.#standings.element,
      h("div", { class: "controls" }, this.#purse.element, this.#slip.element, this.#purse.sit),
      h("div", { class: "side" }, scoreboard.element, narrator.panel),
    );
  }

  /** Takes note of news that may not be shown yet. @param {Api<"Welcome"> | Api<"Update">} news */
  heard(news) {
    this.#cloth.heard(news);
    this.#slip.heard();
    const { table, you } = this.#session;
    // The clock for the next bet runs while the last cards are still being turned.
    if (table.clock?.seats.includes(you.seat ?? 0))
      setTimeout(
        () => table.turn === this.#session.table.turn && this.#cloth.hurry(),
        (1000 * table.clock.seconds) / 3,
      );
  }

  /** @param {Moment} now @param {import("../pace.js").Pace} pace */
  async show(now, pace) {
    await this.#cloth.layCards(now, pace);
    const { table, you, log } = now;
    if (table.kind !== "tournament") return;
    const cloth = this.#cloth;
    const { standings } = table.now;
    const isOver = !table.under_way && standings.length > 0;
    const laid = log.findLast(laysCards);
    const nets = laid && isRound(laid) ? lastNets(log) : new Map();
    this.#atRest = now;
    this.#drawStakes(now);
    this.#drawStage(table, you.seat, table.now, nets);
    set(this, { over: isOver });
    fill(this.#podium, isOver && podium(standings, placingOf(table, standings, you.seat)));
    this.#slip.resume();
    cloth.spots.open = this.#slip.isOpen;

    const isAsked = table.awaited.includes(you.seat ?? 0);
    if (isAsked && !this.#wasAsked) sound("turn");
    this.#wasAsked = isAsked;
    const coup = laid && coupsIn(laid).at(-1);
    // Somebody else may start a rematch before the result has been read.
    const [result] = log.flatMap(({ events }) => events).findLast(isTheEnd)?.sentences ?? [];
    const lines = isOver
      ? [result]
      : [coup ? resultOf(coup, laid.seat)[0] : result, this.#prompt(table, you.seat)];
    cloth.showLines(lines);
    cloth.narrator.tellScreenReader(paragraph(table.now.title, lines.at(-1)));
  }

  /** Shows the standings as they were before the coup, with its bets. @param {Api<"LogEntry">} round @param {Moment} after */
  #drawMidRound(round, { table, you }) {
    if (table.kind !== "tournament") return;
    const settled = coupsIn(round).flatMap((coup) => coup.settled);
    const seats = table.seats.map((seat) => {
      const own = settled.filter((each) => each.seat === seat.number);
      const stakes = Object.fromEntries(own.map(({ settlement: { bet, stake } }) => [bet, stake]));
      return { ...seat, stakes, ready: false };
    });
    [this.#atRest, this.#wasAsked] = [null, false];
    const before = { ...table, seats, awaited: [], courses: {} };
    this.#drawStage(before, you.seat, table.before, new Map());
  }

  /** @param {Scene} table @param {number | null} yours @param {Api<"Stage">} stage @param {Map<number, number>} nets */
  #drawStage(table, yours, stage, nets) {
    const standings = stage.standings.length > 0 ? stage.standings : this.#entrants(table);
    const own = placingOf(table, standings, yours);
    const rank = say("{place} of {count}", { place: own?.place ?? "–", count: standings.length });
    this.#standings.show(table, yours, { title: stage.title, standings });
    if (table.coups_left > 0)
      this.#purse.show(cents(own?.chips), say("Coups left"), number(table.coups_left));
    else this.#purse.show(cents(own?.chips), say("Place"), rank);
    set(this.#purse.element, { hidden: !own });
    this.#cloth.seats.show(table, yours, nets, (seat) => {
      const placing = placingOf(table, standings, seat.number);
      return placing ? short(cents(placing.chips)) : "";
    });
  }

  /** Lists those who would start. @param {Scene} table @returns {Api<"Placing">[]} */
  #entrants({ seats }) {
    const chips = this.#session.rules.game.chips ?? "";
    const level = { place: 1, chips, coups: 0 };
    return seats.map(({ number: seat, name }) => ({ ...level, seat, name, status: "in" }));
  }

  /** Draws the cloth, with the bet that is being made up among the others. @param {Moment} now */
  #drawStakes(now) {
    const { table, you } = now;
    if (table.kind !== "tournament") return;
    const draft = Object.entries(this.#slip.draft).map(([bet, stake]) => [bet, plain(stake)]);
    const seats = table.seats.map((seat) =>
      seat.number === you.seat && !seat.ready
        ? { ...seat, stakes: Object.fromEntries(draft) }
        : seat,
    );
    this.#cloth.rest(now, seats);
  }

  /** Says what the table is waiting for. @param {Scene} table @param {number | null} yours */
  #prompt(table, yours) {
    const { seats, under_way, awaited, secret, now } = table;
    if (placingOf(table, now.standings, yours)?.status === "out")
      return say("You cannot pay the minimum, and are out.");
    if (awaited.includes(yours ?? 0))
      return secret
        ? say("Your turn. This bet is secret until all are in.")
        : say("Your turn: put chips on Player or Banker.");
    const speaker = seats.find((seat) => seat.number === awaited[0]);
    if (speaker && !secret) return say("{name} is deciding…", { name: speaker.name });
    if (under_way) return say("Waiting for the others.");
    if (seats.length < 2) return say("This game takes two. Press Invite for a link to send.");
    if (!this.#session.legal("ready")) return say("Waiting for the tournament to start.");
    return shell
      ? say("Press Start when you are ready.")
      : say("Invite your friends, and press Start when everybody has come.");
  }
}

/** @param {Api<"NarratedEvent">} told */
const isTheEnd = ({ event }) => event.kind === "tournament-ended";

customElements.define("tournament-table", TournamentTable);
