import { stack } from "../art/chips.js";
import { cardName } from "../art/faces.js";
import { fill, h, set } from "../dom.js";
import { setting } from "../memory.js";
import { cents, counted, money, short, sum } from "../money.js";
import { Pace } from "../pace.js";
import { CardHand } from "../parts/hand.js";
import { Dealer } from "../table/dealer.js";
import { Purse, shoeArt, TurnClock } from "../table/furniture.js";
import { Questions } from "./questions.js";
import { Ring } from "./ring.js";

/** @typedef {Api<"FrenchState">} State */

export class FrenchTable extends HTMLElement {
  keys = [
    ["1–4", "Give that answer"],
    ["Enter", "In the amount box, give the first answer"],
    ["S", "Squeeze; so do the arrow keys"],
    ["H", "A hint"],
  ];
  #dealer = new Dealer("The croupier");
  #bank = h("div", { class: "bank" });
  #shoe = h("div", { class: "shoe-box" });
  #pace = Pace.instant();
  #session;
  #you;
  #purse;
  #hands;
  #ring;
  #questions;

  /** @param {import("../table/session.js").Session} session */
  constructor(session) {
    super();
    const dealer = this.#dealer;
    this.#session = session;
    this.#you = session.you;
    this.#purse = new Purse(session);
    this.#hands = [...session.rules.tableaux, "banker"].map(CardHand.named);
    this.#ring = new Ring(session.rules.tableaux);
    this.#questions = new Questions(session, dealer);
    const clock = new TurnClock(session, (seconds) => {
      this.#pace.hurry();
      dealer.whisper(`${seconds} seconds left to answer.`);
    });
    const middle = h(
      "div",
      { class: "centre" },
      h("div", { class: "bank-row" }, this.#shoe, this.#bank),
      h("div", { class: "hands" }, this.#hands),
      dealer.line,
    );
    fill(
      this,
      h(
        "div",
        { class: "stage" },
        h(
          "div",
          { class: "felt" },

          middle,
          this.#ring.element,
          clock.element,
        ),
      ),
      h(
        "div",
        { class: "controls" },
        this.#purse.element,
        this.#questions.element,
        this.#purse.sit,
      ),
      h("div", { class: "side" }, this.#questions.panel, dealer.panel),
    );
  }

  heard() {
    this.#questions.lockIfStale();
  }

  /** @param {Api<"Welcome">} welcome */
  async resume({ table, you, last_round }) {
    if (table.kind !== "french") return;
    this.#you = you;
    this.#sweep();
    const pace = Pace.instant();
    if (table.hands.length === 0) await this.#tell(last_round.events, table, pace);
    if (last_round.events.length === 0)
      this.#dealer.say([this.#session.rules.paragraphs[0].split(". ")[0].concat(".")]);
    await this.#settle(table, pace);
  }

  /** @param {Api<"Update">} update @param {Pace} pace */
  async show({ events, table, you }, pace) {
    if (table.kind !== "french") return;
    this.#you = you ?? this.#you;
    await this.#tell(events, table, pace);
    await this.#settle(table, pace);
  }

  /** @param {Api<"Told">[]} events @param {State} table @param {Pace} pace */
  async #tell(events, table, pace) {
    let showingResult = false;
    for (const { event, sentences } of events) {
      this.#ring.note(event);
      if (event.kind === "answered" && event.question === "stake" && !event.skipped) {
        this.#sweep();
      } else if (event.kind === "cards-dealt") {
        this.#dealer.note([`Coup ${event.number}`], "coup");
        this.#ring.redraw();
        this.#sweep();
        await this.#lay(
          this.#hands.map(() => [null, null]),
          pace,
        );
      } else if (event.kind === "showdown") {
        await this.#showDown(event, pace);
        showingResult = true;
      } else if (event.kind === "bank-changed" && table.bank) {
        this.#showBank(table);
      }
      const mine = "seat" in event && event.seat === this.#you.seat;
      // Who won stays on the cloth, and what follows from it goes to the log.
      if (showingResult && event.kind !== "showdown")
        this.#dealer.note(sentences, mine ? "mine" : "");
      else if (event.kind !== "seated" || !mine) this.#dealer.say(sentences);
    }
  }

  /** @param {Api<"Showdown">} showdown @param {Pace} pace */
  async #showDown({ tableaux, banker, banker_total }, pace) {
    const hands = [...tableaux, { name: "banker", cards: banker, total: banker_total }];
    await this.#lay(
      hands.map(({ cards }) => cards),
      pace,
    );
    for (const [place, hand] of this.#hands.entries()) {
      const result = tableaux.at(place)?.winner;
      const { name, cards, total } = hands[place];
      hand.total = total;
      hand.won = result ? result === "player" : tableaux.every(({ winner }) => winner === "banker");
      hand.note = result ? { player: "Wins", banker: "Loses", tie: "Ties" }[result] : "";
      set(hand, { playing: false });
      this.#dealer.note([`${name}: ${cards.map(cardName).join(", ")}.`], "unseen");
    }
    await pace.wait(500);
  }

  /** Deals what is missing in the true order, and turns what may be seen. @param {(string | null)[][]} hands @param {Pace} pace */
  async #lay(hands, pace, turning = true) {
    for (const nth of [0, 1, 2]) {
      for (const [place, cards] of hands.entries()) {
        if (nth >= cards.length || this.#hands[place].cards[nth]) continue;
        this.#hands[place].receive(pace, this.#shoe);
        await pace.wait(220);
      }
    }
    for (const [place, cards] of turning ? hands.entries() : []) {
      for (const [nth, card] of cards.entries()) if (card) this.#hands[place].cards[nth].turn(card);
    }
  }

  /** @param {State} table @param {Pace} pace */
  async #settle(table, pace) {
    const { seat, balance } = this.#you;
    const own = [...table.calls, ...(table.bank ? [table.bank] : [])].filter(
      (each) => each.seat === seat,
    );
    const aside = table.bank?.seat === seat ? table.bank?.set_aside : null;
    this.#purse.show(
      cents(balance),
      "On the table",
      money(sum([aside, ...own.map(({ amount }) => amount)])),
    );
    this.#showBank(table);
    this.#ring.show(table, seat);
    const hands = table.hands.map(({ cards }) => cards);
    await this.#lay(hands, pace, false);
    for (const [place, { holder, played }] of table.hands.entries()) {
      if (holder === seat && !played) await this.#squeeze(this.#hands[place], hands[place], pace);
    }
    await this.#lay(hands, pace);
    for (const [place, { holder, cards, played }] of table.hands.entries()) {
      const hand = this.#hands[place];
      const name = table.seats.find(({ number }) => number === holder)?.name ?? "The croupier";
      const secret = holder !== null && holder === seat && cards.every(Boolean);
      hand.total = table.totals[place];
      hand.note = secret ? (played ? "Your hand" : "Only you see these") : name;
      set(hand, { playing: table.to_play === place });
    }
    this.#session.chart.light(table.cells);
    this.#questions.show(table, this.#you);
  }

  /** @param {CardHand} hand @param {(string | null)[]} cards @param {Pace} pace */
  async #squeeze(hand, cards, pace) {
    const hidden = hand.cards.flatMap((element, nth) => {
      const card = cards[nth];
      return card && !element.isUp ? [{ element, card }] : [];
    });
    if (hidden.length === 0 || pace.hurried || !setting("squeeze")) return;
    this.#pace = pace;
    this.#questions.offerToTurn();
    await hand.squeeze(hidden, pace);
  }

  /** @param {State} table */
  #showBank({ bank, covered, asked, seats, shoe }) {
    const { cards } = this.#session.rules;
    const left = shoe.in_play ? shoe.cards_left : cards;
    fill(this.#shoe, shoeArt(left / cards), h("small", {}, counted(left, "card")));
    if (!bank) {
      fill(this.#bank, h("div", {}, h("small", {}, "The bank"), h("b", {}, "Open")));
      return;
    }
    const amount = cents(bank.amount);
    const owner =
      bank.seat === this.#you.seat
        ? "Your"
        : `${seats.find(({ number }) => number === bank.seat)?.name}'s`;
    const bidding = asked?.question === "bid";
    const aside = cents(bank.set_aside) > 0 ? ` · ${short(cents(bank.set_aside))} set aside` : "";
    fill(
      this.#bank,
      amount > 0 && stack(amount),
      h(
        "div",
        {},
        h("small", {}, `${owner} ${bidding ? "bid" : "bank"}`),
        h("b", {}, money(amount)),
        !bidding && [
          h("span", { class: "meter", style: { "--share": amount ? cents(covered) / amount : 0 } }),
          h("span", { class: "covered" }, `${short(cents(covered))} covered${aside}`),
        ],
      ),
    );
  }

  #sweep() {
    for (const hand of this.#hands) hand.clear();
  }
}

customElements.define("french-table", FrenchTable);
