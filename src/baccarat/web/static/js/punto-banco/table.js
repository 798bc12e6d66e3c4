import { fill, h, set } from "../dom.js";
import { cents, sum, tone } from "../money.js";
import { Purse } from "../table/purse.js";
import { money, paragraph, say, short, signed } from "../text.js";
import { Autoplay } from "./autoplay.js";
import { Betting } from "./betting.js";
import { Cloth } from "./cloth.js";
import { EdgeToggle } from "./edges.js";
import { decidedIn, lastNets, lastWords, stakesInWords } from "./rounds.js";

/** @typedef {import("../table/session.js").Moment} Moment */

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
  #session;
  #purse;
  #betting;
  /** @type {Cloth} */
  #cloth;
  #edges;

  /** @param {import("../table/session.js").Session} session */
  constructor(session) {
    super();
    this.#session = session;
    this.#purse = new Purse(session, say("Balance"));
    this.#betting = new Betting(session, (stakes) => this.#cloth.spots.showOnTheWay(stakes));
    this.autoplay = new Autoplay(session, this.#betting);
    this.#cloth = new Cloth(session, {
      betting: this.#betting,
      purse: this.#purse.element,
      isByHand: () => !this.autoplay.isRunning,
      drawMidRound: ({ round }, toCome) => this.#drawMidRound(round, toCome),
    });
    const { felt, spots, scoreboard, narrator } = this.#cloth;
    this.#edges = new EdgeToggle(session, spots);
    scoreboard.tools.append(this.#edges.toggle);
    fill(
      this,
      h("div", { class: "stage" }, felt),
      h("div", { class: "controls" }, this.#purse.element, this.#betting.element, this.#purse.sit),
      h("div", { class: "side" }, scoreboard.element, narrator.panel),
    );
  }

  /** Takes note of news that may not be shown yet. @param {Api<"Welcome"> | Api<"Update">} news */
  heard(news) {
    this.#cloth.heard(news);
    this.#betting.openFirstShoe();
  }

  /** @param {Moment} now @param {import("../pace.js").Pace} pace */
  async show(now, pace) {
    await this.#cloth.layCards(now, pace);
    this.#drawTable(now);
    this.autoplay.rest(now.table.turn);
  }

  /** Draws the balance as it stood before the coups still to come. @param {Api<"LogEntry">} round @param {import("./rounds.js").Coup[]} toCome */
  #drawMidRound(round, toCome) {
    const { table, you, rules, progress } = this.#session;
    if (table.kind !== "punto-banco") return;
    const undecided = decidedIn(toCome, round.seat);
    const held = new Map(rules.bets.map((bet) => [bet.name, bet.stakes_held]));
    const staked = undecided.reduce(
      (total, { bet, stake }) => total + cents(stake) * (held.get(bet) ?? 1),
      0,
    );
    const paid = staked + sum(undecided.map(({ net }) => net));
    const isSeen = round.version <= (progress.saved.seen ?? 0);
    progress.save({ heldBack: isSeen ? null : { turn: table.turn, staked, paid } });
    this.#purse.show(cents(you.balance) - paid, say("On the felt"), money(staked));
    set(this.#purse.more, { hidden: true });
    this.#cloth.seats.show(table, you.seat, new Map(), () => "");
  }

  /** Draws the table between rounds. @param {Moment} now */
  #drawTable(now) {
    const { table, you, log } = now;
    if (table.kind !== "punto-banco") return;
    const cloth = this.#cloth;
    const own = table.seats.find((seat) => seat.number === you.seat);
    const down = sum(Object.values(own?.stakes ?? {}));
    const aside = sum(Object.values(own?.set_aside ?? {}));
    const nets = lastNets(log);
    const net = down > 0 ? undefined : nets.get(you.seat ?? 0);
    cloth.seats.show(table, you.seat, nets, statusOf);
    cloth.rest(now, table.seats);
    cloth.spots.open = Boolean(own);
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
    const stakes = stakesInWords(own?.stakes ?? {}, this.#session.rules) || say("No bets.");
    cloth.showLines(notice ? [notice] : down > 0 ? [prompt] : lastWords(log));
    cloth.narrator.tellScreenReader(notice || paragraph(stakes, held));
  }

  /** @param {Api<"PuntoBancoSeat"> | undefined} own */
  #notice(own) {
    if (this.#betting.isBroke) return say("You cannot cover a bet. More chips are free.");
    if (own?.away)
      return say("The table has gone on without you. Bet whenever you want to play again.");
    return own?.ready ? say("Waiting for the others.") : "";
  }
}

/** @param {Api<"PuntoBancoSeat">} seat */
function statusOf({ stakes, ready }) {
  const down = sum(Object.values(stakes));
  if (ready) return say("Ready ✓");
  return down > 0 ? say("Bets {amount}", { amount: short(down) }) : "";
}

customElements.define("punto-banco-table", PuntoBancoTable);
