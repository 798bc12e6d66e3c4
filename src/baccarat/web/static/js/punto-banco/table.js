import { fill, h, set, svg } from "../dom.js";
import { cents, money, short, signed, sum, tone } from "../money.js";
import { Pace } from "../pace.js";
import { Scoreboard } from "../parts/roads.js";
import { Dealer } from "../table/dealer.js";
import { namePlate, Purse, TurnClock } from "../table/furniture.js";
import { Betting } from "./betting.js";
import { Dealing } from "./dealing.js";
import { EdgeBoard } from "./edges.js";
import { Progress } from "./progress.js";
import { BettingSpots } from "./spots.js";

/** @typedef {Api<"Told">} Told */

export class PuntoBancoTable extends HTMLElement {
  keys = [
    ["1–7", "Choose a chip"],
    ["P, T, B", "Put it on Player, Tie or Banker"],
    ["D", "Deal, or turn the cards"],
    ["S", "Squeeze; so do the arrow keys"],
    ["U, C", "Undo, clear"],
    ["R, X", "Rebet, double"],
    ["F", "A free hand"],
    ["E", "The exact edges"],
  ];
  #dealer = new Dealer("The dealer");
  #scoreboard = new Scoreboard();
  #seats = h("ul", { class: "seats", "aria-label": "Seats" });
  /** What the last round came to for each seat, until it bets again. @type {Map<number, number>} */
  #nets = new Map();
  #plight = "";
  #you;
  #progress;
  #purse;
  #betting;
  #spots;
  #dealing;
  #edges;

  /** @param {import("../table/session.js").Session} session */
  constructor(session) {
    super();
    const dealer = this.#dealer;
    this.#you = session.you;
    this.#progress = new Progress(session.code);
    this.#purse = new Purse(session);
    this.#betting = new Betting(session, this.#progress);
    this.#spots = new BettingSpots(session.rules.bets, (bet) => this.#betting.place(bet));
    this.#dealing = new Dealing(session, dealer, this.#progress, this.#betting.reveal);
    this.#edges = new EdgeBoard(session, this.#spots, dealer);
    const clock = new TurnClock(session, (seconds) => {
      // Cards left face down must not cost the next bet.
      this.#dealing.hurry();
      dealer.whisper(`${seconds} seconds left to bet.`);
    });
    const felt = h(
      "div",
      { class: "felt" },
      motto(session.rules.game.description),
      this.#dealing.element,
      dealer.line,
      this.#spots.element,
      this.#seats,
      clock.element,
    );
    this.#scoreboard.tools.append(this.#edges.toggle);
    fill(
      this,
      h("div", { class: "stage" }, felt),
      h("div", { class: "controls" }, this.#purse.element, this.#betting.element, this.#purse.sit),
      h("div", { class: "side" }, this.#scoreboard.element, dealer.panel),
    );
  }

  /** News has come, though it may not be shown yet. */
  heard() {
    this.#betting.openFirstShoe();
  }

  /** @param {Api<"Welcome">} welcome @param {Pace} pace */
  async resume({ table, you, roads, last_round }, pace) {
    this.#you = you;
    const { events, roads_before } = last_round;
    const unseen = events.length > 0 && this.#progress.turn === table.turn - 1;
    this.#scoreboard.show(roads_before);
    if (unseen || (events.length > 0 && table.shoe.coups > 0)) {
      await this.#playRound(events, table, unseen ? pace : Pace.instant());
    } else {
      this.#dealer.say(["Place your bets: choose a chip, then a spot."]);
    }
    this.#settle(table, roads);
  }

  /** @param {Api<"Update">} update @param {Pace} pace */
  async show({ events, table, you, roads }, pace) {
    this.#you = you ?? this.#you;
    if (events.some(({ event }) => event.kind === "coup-dealt")) {
      await this.#playRound(events, table, pace);
    } else {
      for (const told of events) await this.#tell(told, pace);
    }
    this.#settle(table, roads);
  }

  /** The round is already settled. Its result, balance and roads wait for the cards. */
  async #playRound(
    /** @type {Told[]} */ events,
    /** @type {Api<"Update">["table"]} */ after,
    /** @type {Pace} */ pace,
  ) {
    const coups = coupsIn(events);
    const mine = coups
      .flatMap(({ settled }) => settled)
      .filter(({ seat }) => seat === this.#you.seat);
    const decided = mine
      .map(({ settlement }) => settlement)
      .filter(({ result }) => result !== "standing");
    const net = sum(decided.map((each) => each.net));
    const staked = sum(decided.map((each) => each.stake));
    this.#purse.show(cents(this.#you.balance) - staked - net, "On the felt", money(staked));
    set(this.#purse.more, { hidden: true });
    this.#showSeats(after, false);
    this.#betting.suspend();
    this.#spots.open = false;
    this.#dealing.begin(pace, after.turn - 1);

    for (const told of events) {
      const coup = coups.find((each) => each.told === told);
      if (coup) await this.#playCoup(coup, coups.indexOf(coup), after, pace);
      else if (told.event.kind !== "settled") await this.#tell(told, pace);
    }
    this.#nets.clear();
    for (const { seat, settlement } of coups.flatMap(({ settled }) => settled)) {
      this.#nets.set(seat, (this.#nets.get(seat) ?? 0) + cents(settlement.net));
    }
    if (decided.length > 1) this.#dealer.note([`In all, ${signed(net)}.`], "mine");
  }

  /** @param {Coup} coup @param {number} nth @param {Api<"Update">["table"]} after @param {Pace} pace */
  async #playCoup({ told, event, settled }, nth, after, pace) {
    const seat = this.#you.seat;
    const mine = settled.filter((each) => each.seat === seat);
    this.#spots.forgetResults();
    this.#spots.showStakes(
      settled.map(({ seat, settlement: { bet, stake } }) => ({ seat, bet, stake })),
      seat,
    );
    await this.#dealing.deal(
      told,
      event,
      nth,
      mine.map((each) => each.settlement),
      after.shoe,
    );
    const paid = mine.flatMap((each) => each.sentences);
    const ending = told.steps.at(-1)?.sentences.at(-1) ?? "";
    this.#dealer.note(paid, "mine");
    if (paid.length > 0) fill(this.#dealer.line, `${ending}\n${paid.length === 1 ? paid[0] : ""}`);
    await this.#spots.pay(
      event.coup.winner,
      settled,
      seat,
      pace,
      this.#dealing.tray,
      this.#purse.element,
    );
  }

  /** @param {Told} told @param {Pace} pace */
  async #tell(told, pace) {
    const { event, sentences } = told;
    if (event.kind === "stakes-changed" || event.kind === "left") this.#nets.delete(event.seat);
    if (event.kind === "stakes-changed") this.#spots.dim();
    if (event.kind === "shoe-opened") {
      if (sentences.length > 0) this.#scoreboard.show(null);
      this.#spots.forgetResults();
      await this.#dealing.burn(told, event, pace);
    } else if (event.kind === "cut-card-out" || event.kind === "shoe-retired") {
      await this.#dealing.endOfShoe(told, pace);
    } else if (event.kind === "stakes-changed" && event.seat === this.#you.seat) {
      const stakes = Object.entries(event.stakes).map(
        ([bet, stake]) => `${short(cents(stake))} on ${bet}`,
      );
      this.#dealer.whisper(stakes.join(", ") || "No bets.");
      this.#spots.forgetResults();
      fill(this.#dealer.line, stakes.length > 0 ? "Add more chips, or deal." : "Place your bets.");
    } else if (event.kind === "readied" && event.seat === this.#you.seat) {
      fill(this.#dealer.line, "Waiting for the others.");
    } else if (event.kind === "chips-taken" && event.seat === this.#you.seat) {
      this.#dealer.say([
        `You take ${money(cents(event.amount))} more chips. They do not count as winnings.`,
      ]);
    } else if (event.kind !== "seated" || event.seat !== this.#you.seat) {
      this.#dealer.note(sentences);
    }
  }

  /** Shows the table as it stands. @param {Api<"Update">["table"]} table @param {Api<"Roads"> | null} roads */
  #settle(table, roads) {
    if (table.kind !== "punto-banco") return;
    const you = this.#you;
    const stakes = table.seats.flatMap(({ number, stakes }) =>
      Object.entries(stakes).map(([bet, stake]) => ({ seat: number, bet, stake })),
    );
    const own = table.seats.find((seat) => seat.number === you.seat);
    const down = sum(Object.values(own?.stakes ?? {}));
    if (down > 0) this.#spots.forgetResults();
    this.#progress.reach(table.turn, own?.stakes ?? {});
    this.#dealing.rest(table.shoe);
    this.#showSeats(table, true);
    this.#spots.showStakes(stakes, you.seat);
    this.#spots.open = Boolean(own);
    if (roads) this.#scoreboard.show(roads);
    const net = this.#nets.get(you.seat ?? 0);
    if (net === undefined) this.#purse.show(cents(you.balance), "On the felt", money(down));
    else
      this.#purse.show(
        cents(you.balance),
        "Last round",
        h("span", { class: tone(net) }, signed(net)),
      );
    this.#betting.resume();
    this.#edges.refresh();
    if (this.#betting.isBroke) {
      set(this.#purse.more, { hidden: true });
      this.#mention("You cannot cover a bet. More chips are free.");
    } else {
      this.#mention(own?.away ? "Your time ran out. Bet whenever you want to play again." : "");
    }
  }

  /** Once, and not with every update. @param {string} plight */
  #mention(plight) {
    if (plight && plight !== this.#plight) this.#dealer.say([plight]);
    this.#plight = plight;
  }

  /** @param {Api<"Update">["table"]} table @param {boolean} betting */
  #showSeats(table, betting) {
    if (table.kind !== "punto-banco") return;
    const count = table.seats.length;
    const plates = table.seats.map((seat, place) => {
      const down = sum(Object.values(seat.stakes));
      const net = this.#nets.get(seat.number);
      const result = net === undefined ? "" : net ? signed(net) : "Even";
      const status = !betting
        ? ""
        : seat.ready
          ? "Ready ✓"
          : down > 0
            ? `Bets ${short(down)}`
            : result;
      const angle = (place - (count - 1) / 2) * Math.min(0.3, 2.2 / Math.max(1, count - 1));
      const style = { "--across": Math.sin(angle), "--down": Math.cos(angle) };
      return h("li", { style }, namePlate(seat, this.#you.seat, status));
    });
    this.#spots.names = new Map(table.seats.map(({ number, name }) => [number, name]));
    set(this.#seats, { crowded: count > 7, tabindex: count > 3 ? 0 : null });
    const isFirstSight = !this.#seats.querySelector("[mine]");
    fill(this.#seats, plates);
    const mine = plates.find((plate) => plate.querySelector("[mine]"));
    if (mine && isFirstSight)
      this.#seats.scrollLeft = mine.offsetLeft - this.#seats.clientWidth / 2;
    if (table.watchers > 0)
      this.#seats.append(h("li", { class: "watchers" }, `${table.watchers} watching`));
  }
}

/** @typedef {ReturnType<typeof coupsIn>[number]} Coup */

/** Each coup with the settlements that follow it. @param {Told[]} events */
function coupsIn(events) {
  /** @type {{told: Told, event: Api<"CoupDealt">, settled: (Api<"Settled"> & {sentences: string[]})[]}[]} */
  const coups = [];
  for (const told of events) {
    const { event, sentences } = told;
    if (event.kind === "coup-dealt") coups.push({ told, event, settled: [] });
    if (event.kind === "settled") coups.at(-1)?.settled.push({ ...event, sentences });
  }
  return coups;
}

/** The house rules, printed along the curve of the cloth. @param {string} text */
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
