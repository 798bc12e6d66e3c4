import { stack } from "../art/chips.js";
import { cardCount, shoeArt } from "../art/shoe.js";
import { fill, h, set } from "../dom.js";
import { cents, sum } from "../money.js";
import { Pace } from "../pace.js";
import { CardHand } from "../parts/hand.js";
import { setting } from "../storage.js";
import { Narrator } from "../table/narrator.js";
import { Purse } from "../table/purse.js";
import { namesBySeat } from "../table/session.js";
import { TurnClock } from "../table/turn-clock.js";
import { money, say, sayPlural, short } from "../text.js";
import { coupOnTheCloth, narrationIn } from "./events.js";
import { Questions } from "./questions.js";
import { FrenchSeats } from "./seats.js";

/** @typedef {Api<"FrenchScene">} State */
/** @typedef {import("../table/session.js").Moment} Moment */
/** @typedef {import("./events.js").LaidHand} LaidHand */

/** What the cloth says until anything has happened. @type {Record<string, string>} */
const INTRODUCTIONS = {
  "chemin-de-fer": say("Each player in turn puts up a bank, and the others stake against it."),
  banque: say("The highest bidder puts up a bank, and the others stake against it."),
};

/** Draws chemin de fer or banque from the latest moment, and from which of your cards you have turned. */
export class FrenchTable extends HTMLElement {
  keys = [
    [say("1, 2, a letter"), say("Give the answer that bears it, under Your choices")],
    [say("An amount, Enter"), say("Give the first answer, with that amount")],
    ["D", say("Turn the cards")],
    ["S", say("Squeeze; so do the arrow keys")],
    ["H", say("A hint")],
  ];
  #narrator = new Narrator(say("The croupier"));
  #bank = h("div", { class: "bank" });
  #shoe = h("div", { class: "shoe-box" });
  /** The deal whose cards are on the cloth. @type {string | null} */
  #deal = null;
  /** Null while cards are on their way. @type {Moment | null} */
  #shown = null;
  #session;
  #purse;
  #hands;
  #seats;
  #questions;

  /** @param {import("../table/session.js").Session} session */
  constructor(session) {
    super();
    const narrator = this.#narrator;
    this.#session = session;
    session.progress.watch(() => this.#draw());
    this.#purse = new Purse(session, say("Balance"));
    this.#hands = [...session.rules.tableaux, "banker"].map(CardHand.named);
    this.#seats = new FrenchSeats(session.rules.tableaux);
    this.#questions = new Questions(session, narrator, () => this.#turnAll());
    const clock = new TurnClock(session, (seconds) => {
      this.#turnAll();
      narrator.tellScreenReader(
        sayPlural("{count} second left to answer.", "{count} seconds left to answer.", {
          count: seconds,
        }),
      );
    });
    const middle = h(
      "div",
      { class: "centre" },
      h("div", { class: "bank-row" }, this.#shoe, this.#bank),
      h("div", { class: "hands" }, this.#hands),
      narrator.line,
    );
    fill(
      this,
      h(
        "div",
        { class: "stage" },
        h("div", { class: "felt" }, middle, this.#seats.element, clock.element),
      ),
      h(
        "div",
        { class: "controls" },
        this.#purse.element,
        this.#questions.element,
        this.#purse.sit,
      ),
      h("div", { class: "side" }, this.#questions.panel, narrator.panel),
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
    this.#purse.show(cents(balance), say("On the table"), money(down));
    this.#showBank(table, seat);
    this.#seats.show(table, seat, log);
    const { lines, lastWords } = narrationIn(log);
    const introduction = INTRODUCTIONS[this.#session.rules.game.game];
    this.#narrator.showLog(lines);
    this.#narrator.showLine(lastWords.length > 0 ? lastWords : [introduction]);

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

  /** Draws a hand, and gives the cards that wait for you to turn them. @param {string} deal @param {LaidHand} laid @param {number} place */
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
    fill(this.#shoe, shoeArt(left / cards), h("small", {}, cardCount(left)));
    if (!bank) {
      fill(this.#bank, h("div", {}, h("small", {}, say("The bank")), h("b", {}, say("Open"))));
      return;
    }
    const amount = cents(bank.amount);
    const bidding = asked?.question === "bid";
    const name = namesBySeat(seats)[bank.seat];
    let title = bidding ? say("{name}'s bid", { name }) : say("{name}'s bank", { name });
    if (bank.seat === yours) title = bidding ? say("Your bid") : say("Your bank");
    const facts = [say("{amount} covered", { amount: short(cents(covered)) })];
    if (cents(bank.set_aside) > 0)
      facts.push(say("{amount} set aside", { amount: short(cents(bank.set_aside)) }));
    fill(
      this.#bank,
      amount > 0 && stack(amount),
      h(
        "div",
        {},
        h("small", {}, title),
        h("b", {}, money(amount)),
        !bidding && [
          h("span", { class: "meter", style: { "--share": amount ? cents(covered) / amount : 0 } }),
          h("span", { class: "covered" }, facts.join(" · ")),
        ],
      ),
    );
  }
}

customElements.define("french-table", FrenchTable);
