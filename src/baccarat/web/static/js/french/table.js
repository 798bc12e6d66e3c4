import { stack } from "../art/chips.js";
import { fill, h, set } from "../dom.js";
import { setting } from "../memory.js";
import { cents, counted, money, short, sum } from "../money.js";
import { Pace } from "../pace.js";
import { CardHand } from "../parts/hand.js";
import { Dealer } from "../table/dealer.js";
import { Purse, shoeArt, TurnClock } from "../table/furniture.js";
import { Questions } from "./questions.js";
import { Ring } from "./ring.js";
import { coupOnTheCloth, talkIn } from "./story.js";

/** @typedef {Api<"FrenchState">} State */
/** @typedef {import("../table/session.js").Moment} Moment */
/** @typedef {import("./story.js").LaidHand} LaidHand */

/** What is drawn follows from the latest moment, and from which of your cards you have turned. */
export class FrenchTable extends HTMLElement {
  keys = [
    ["1, 2, a letter", "Give the answer that bears it, under Your choices"],
    ["An amount, Enter", "Give the first answer, with that amount"],
    ["D", "Turn the cards"],
    ["S", "Squeeze; so do the arrow keys"],
    ["H", "A hint"],
  ];
  #dealer = new Dealer("The croupier");
  #bank = h("div", { class: "bank" });
  #shoe = h("div", { class: "shoe-box" });
  /** The deal whose cards are on the cloth. @type {string | null} */
  #deal = null;
  /** Null while cards are on their way. @type {Moment | null} */
  #shown = null;
  #session;
  #purse;
  #hands;
  #ring;
  #questions;

  /** @param {import("../table/session.js").Session} session */
  constructor(session) {
    super();
    const dealer = this.#dealer;
    this.#session = session;
    session.progress.watch(() => this.#draw());
    this.#purse = new Purse(session);
    this.#hands = [...session.rules.tableaux, "banker"].map(CardHand.named);
    this.#ring = new Ring(session.rules.tableaux);
    this.#questions = new Questions(session, dealer, () => this.#turnAll());
    const clock = new TurnClock(session, (seconds) => {
      this.#turnAll();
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
        h("div", { class: "felt" }, middle, this.#ring.element, clock.element),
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

  /** Deals the cards that are missing, in the true order, and then draws. @param {Moment} now @param {Pace} pace */
  async show(now, pace) {
    if (now.table.kind !== "french") return;
    const { deal, hands } = coupOnTheCloth(now.table, now.you.seat, now.log);
    const dealing = this.#deal === null ? Pace.instant() : pace;
    if (deal !== this.#deal) for (const hand of this.#hands) hand.clear();
    [this.#deal, this.#shown] = [deal, null];
    for (const nth of [0, 1, 2]) {
      for (const [place, { cards }] of hands.entries()) {
        if (nth >= cards.length || this.#hands[place].cards[nth]) continue;
        this.#hands[place].receive(dealing, this.#shoe);
        await dealing.wait(220);
      }
    }
    this.#shown = now;
    this.#draw();
  }

  #draw() {
    if (this.#shown?.table.kind !== "french") return;
    const { table, you, log } = this.#shown;
    const { seat, balance } = you;
    const own = [...table.calls, ...(table.bank ? [table.bank] : [])].filter(
      (each) => each.seat === seat,
    );
    const aside = table.bank?.seat === seat ? table.bank?.set_aside : null;
    const down = sum([aside, ...own.map(({ amount }) => amount)]);
    this.#purse.show(cents(balance), "On the table", money(down));
    this.#showBank(table, seat);
    this.#ring.show(table, seat, log);
    const { lines, lastWords } = talkIn(log);
    const opening = `${this.#session.rules.paragraphs[0].split(". ")[0]}.`;
    this.#dealer.showLog(lines);
    this.#dealer.say(lastWords.length > 0 ? lastWords : [opening]);

    const { deal, hands } = coupOnTheCloth(table, seat, log);
    const unturned = hands.map((hand, place) => this.#drawHand(deal, hand, place));
    const first = unturned.findIndex((cards) => cards.length > 0);
    // The chart and the question would both give a total away.
    this.#session.chart.light(first < 0 ? table.cells : []);
    if (first < 0) this.#questions.show(table, you);
    else this.#questions.offerToTurn();
    if (first >= 0 && !this.#hands[first].querySelector("[squeezable]"))
      this.#hands[first].squeeze(unturned[first], new Pace());
  }

  /** Gives the cards that wait for you to turn them. @param {string} deal @param {LaidHand} laid @param {number} place */
  #drawHand(deal, { cards, total, note, isToSqueeze, playing, won }, place) {
    const { progress } = this.#session;
    const hand = this.#hands[place];
    const unturned = [];
    for (const [nth, card] of cards.entries()) {
      if (!card) continue;
      const [element, key] = [hand.cards[nth], `${place}:${nth}`];
      const turned = () => {
        if (deal !== this.#deal) return;
        progress.noteTurned(deal, key);
        this.#draw();
      };
      const waits = isToSqueeze && setting("squeeze") && !progress.turnedIn(deal).includes(key);
      if (waits && !element.isUp) unturned.push({ element, card, turned });
      else element.turn(card);
    }
    hand.total = unturned.length > 0 ? null : total;
    hand.note = note;
    set(hand, { playing: Boolean(playing), won: Boolean(won) });
    return unturned;
  }

  #turnAll() {
    const keys = this.#hands.flatMap((_, place) => [`${place}:0`, `${place}:1`]);
    this.#session.progress.noteTurned(this.#deal ?? "", ...keys);
    this.#draw();
  }

  /** @param {State} table @param {number | null} yours */
  #showBank({ bank, covered, asked, seats, shoe }, yours) {
    const { cards } = this.#session.rules;
    const left = shoe.in_play ? shoe.cards_left : cards;
    fill(this.#shoe, shoeArt(left / cards), h("small", {}, counted(left, "card")));
    if (!bank) {
      fill(this.#bank, h("div", {}, h("small", {}, "The bank"), h("b", {}, "Open")));
      return;
    }
    const amount = cents(bank.amount);
    const owner =
      bank.seat === yours ? "Your" : `${seats.find(({ number }) => number === bank.seat)?.name}'s`;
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
}

customElements.define("french-table", FrenchTable);
