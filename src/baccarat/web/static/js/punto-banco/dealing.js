import { cardCount, shoeArt } from "../art/shoe.js";
import { fill, h, set } from "../dom.js";
import { cents } from "../money.js";
import { Pace } from "../pace.js";
import { CardHand, HOW_TO_SQUEEZE } from "../parts/hand.js";
import { SIDES } from "../parts/names.js";
import { PlayingCard } from "../parts/playing-card.js";
import { sound } from "../sound.js";
import { setting } from "../storage.js";
import { say } from "../text.js";
import { groupsOf } from "./rounds.js";

/** @typedef {Api<"DealtCard"> & {key: string, element: PlayingCard}} LaidCard */

const RESULTS = { player: say("player wins"), banker: say("banker wins"), tie: say("Tie") };

/** Shows the dealer's half of the table: the shoe, the two hands and the discards. */
export class Dealing {
  tray = h("div", { class: "tray", "data-label": say("Discards"), "aria-hidden": true });
  #hands = SIDES.map(CardHand.named);
  #shoe = h("div", { class: "shoe-box" });
  #count = h("p", { class: "count" });
  #cutCard = h("div", { class: "cut-card", hidden: true }, say("Last coup"));
  #burned = h("div", { class: "burned" });
  #placard = h("p", { class: "placard" });
  #cardsLeft = 0;
  #pace = Pace.instant();
  /** The version of the round being shown. */
  #round = 0;
  #isByHand = true;
  /** @type {LaidCard[]} */
  #offered = [];
  #rules;
  #chart;
  #narrator;
  #progress;
  #reveal;

  /**
   * @param {import("../table/session.js").Session} session
   * @param {import("../table/narrator.js").Narrator} narrator
   * @param {HTMLElement} reveal
   */
  constructor({ rules, chart, progress }, narrator, reveal) {
    this.#chart = chart;
    this.#rules = rules;
    this.#narrator = narrator;
    this.#progress = progress;
    this.#reveal = fill(reveal, say("Skip"));
    reveal.addEventListener("click", () => {
      if (PlayingCard.nextToSqueeze()) PlayingCard.turnAllOffered();
      else this.hurry();
    });
    progress.watch(() => {
      for (const { element, card, key } of this.#offered)
        if (this.#hasTurned(key)) element.turn(card);
      if ((progress.saved.seen ?? 0) >= this.#round) this.hurry();
    });
    const shoe = h("div", { class: "shoe" }, this.#shoe, this.#count, this.#cutCard);
    this.element = h(
      "div",
      { class: "dealing" },
      this.tray,
      this.#hands,
      this.#placard,
      this.#burned,
      shoe,
    );
  }

  /** @param {Pace} pace @param {number} round @param {{isByHand: boolean}} played */
  begin(pace, round, { isByHand }) {
    [this.#pace, this.#round, this.#isByHand] = [pace, round, isByHand];
  }

  /** Says whether a card of this coup of the round has been turned. @param {number} nth */
  hasBegun(nth) {
    return this.#progress.turnedIn(String(this.#round)).some((key) => key.startsWith(`${nth}:`));
  }

  /** @param {string} key */
  #hasTurned(key) {
    return this.#progress.turnedIn(String(this.#round)).includes(key);
  }

  hurry() {
    this.#pace.hurry();
  }

  /** Shows the shoe as it stands between rounds. @param {Api<"ShoesView">} shoe @param {{isBare: boolean}} cloth */
  rest(shoe, { isBare }) {
    if (isBare) this.#sweep();
    this.#showShoe(shoe.cards_left, shoe.in_play ? shoe.number : null);
    set(this.#cutCard, { hidden: !shoe.last_coup_next || this.#rules.cut_card === null });
  }

  /**
   * @param {import("./rounds.js").Coup} dealt
   * @param {number} nth Of the coups in this round.
   * @param {number | null} seat
   * @param {(count: number) => void} onCardsUp
   */
  async deal({ told: { steps }, event, settled, endsTheShoe }, nth, seat, onCardsUp) {
    const { coup, redeal, shoe, cards_left } = event;
    const pace = this.#pace;
    const mine = settled.filter((each) => each.seat === seat).map((each) => each.settlement);
    const squeezed = this.#isByHand ? handsToSqueeze(mine) : [];
    this.#sweep();
    fill(this.#placard, redeal && say("Redeal"));
    set(this.#cutCard, { hidden: !endsTheShoe || this.#rules.cut_card === null });
    this.#narrator.showLine([
      redeal ? say("The stakes stand, and the hand is dealt again.") : say("No more bets."),
    ]);
    this.#showShoe(cards_left ?? steps.length, shoe);
    let cardsUp = 0;
    onCardsUp(cardsUp);

    const cards = steps.map((step, place) => ({ ...step, key: `${nth}:${place}` }));
    for (const group of groupsOf(cards)) {
      // What was turned before a reload is not dealt slowly a second time.
      const dealing = group.some(({ key }) => this.#hasTurned(key)) ? Pace.instant() : pace;
      const laid = [];
      for (const step of group) {
        const arrival = step.printed ? Pace.instant() : dealing;
        const element = this.#hands[step.hand].receive(arrival, this.#shoe);
        laid.push({ ...step, element });
        if (step.printed) {
          element.turn(step.card);
          continue;
        }
        this.#showShoe(this.#cardsLeft - 1, shoe);
        await dealing.wait(300);
      }
      for (const hand of SIDES.keys()) {
        const own = laid.filter((card) => card.hand === hand);
        const wasHidden = await this.#turnUp(own, squeezed.includes(hand));
        cardsUp += own.length;
        onCardsUp(cardsUp);
        if (wasHidden) await pace.wait(550);
      }
      this.#chart.light(group.at(-1)?.cells ?? []);
      const sentences = group.flatMap((step) => step.sentences);
      for (const [place, sentence] of sentences.entries()) {
        this.#narrator.showLine([sentence]);
        const isTheResult = cardsUp === steps.length && place === sentences.length - 1;
        if (!isTheResult) await dealing.wait(1300);
      }
    }
    for (const [place, hand] of this.#hands.entries())
      set(hand, { won: coup.winner === SIDES[place] });
    fill(this.#placard, RESULTS[coup.winner]);
  }

  /** Turns cards up, and says whether any was still face down. @param {LaidCard[]} cards All of one hand. @param {boolean} squeeze */
  async #turnUp(cards, squeeze) {
    const last = cards.at(-1);
    if (!last) return false;
    const hand = this.#hands[last.hand];
    const hidden = cards.filter(({ key, printed }) => !printed && !this.#hasTurned(key));
    const round = String(this.#round);
    for (const each of cards) if (!hidden.includes(each)) each.element.turn(each.card);
    if (squeeze && hidden.length > 0 && !this.#pace.hurried) {
      this.#offered = hidden;
      fill(this.#reveal, cards.length > 1 ? say("Turn cards") : say("Turn card"));
      this.#narrator.showLine([HOW_TO_SQUEEZE]);
      await hand.squeeze(
        hidden.map((each) => ({
          ...each,
          turned: () => this.#progress.noteTurned(round, each.key),
        })),
        this.#pace,
      );
      fill(this.#reveal, say("Skip"));
    }
    for (const { element, card } of hidden) element.turn(card);
    this.#progress.noteTurned(round, ...hidden.map(({ key }) => key));
    hand.total = last.total;
    return hidden.length > 0;
  }

  /** If this tells of a new shoe, lays out its burn, and says whether there is one. @param {Api<"NarratedEvent">} told @param {Pace} pace */
  burn({ event, sentences, burned }, pace) {
    if (event.kind !== "shoe-opened") return false;
    const { shoe, burn_card } = event;
    this.#sweep();
    set(this.#cutCard, { hidden: true });
    this.#showShoe(this.#rules.cards - (burn_card ? 1 + burned : 0), shoe);
    if (!burn_card || sentences.length === 0) return false;
    fill(this.#placard, say("The burn"));
    const cards = [
      PlayingCard.faceUp(burn_card),
      ...Array.from({ length: burned }, PlayingCard.faceDown),
    ];
    fill(this.#burned, cards);
    for (const card of cards) pace.arrive(card, this.#shoe);
    if (!pace.hurried) sound("card");
    return true;
  }

  /** Holds a round up for news of the shoe. @param {Api<"NarratedEvent">} told @param {Pace} pace */
  async announce(told, pace) {
    const { event, sentences } = told;
    const isBurning = this.burn(told, pace);
    if (sentences.length === 0) return;
    this.#narrator.showLine(sentences);
    set(this.#cutCard, { hidden: event.kind !== "cut-card-out" });
    pace.arrive(this.#cutCard, this.#shoe);
    await pace.wait(isBurning ? 2200 : 900);
  }

  #sweep() {
    for (const hand of this.#hands) hand.clear();
    this.#chart.light([]);
    fill(this.#burned);
    fill(this.#placard);
  }

  /** @param {number} cardsLeft @param {number | null} shoe Its number, if it is in play. */
  #showShoe(cardsLeft, shoe) {
    const { cards, cut_card } = this.#rules;
    this.#cardsLeft = cardsLeft;
    fill(this.#shoe, shoeArt(cardsLeft / cards, cut_card === null ? null : cut_card / cards));
    fill(
      this.#count,
      shoe
        ? [h("span", {}, say("Shoe {shoe}", { shoe })), h("span", {}, cardCount(cardsLeft))]
        : say("To be shuffled"),
    );
    set(this.tray, { style: { "--used": shoe ? 1 - cardsLeft / cards : 0 } });
  }
}

/** Picks the hand with the most on it, or both for somebody with other bets alone. @param {Api<"Settlement">[]} mine */
function handsToSqueeze(mine) {
  if (mine.length === 0 || !setting("squeeze")) return [];
  const stakes = SIDES.map((side) => cents(mine.find(({ bet }) => bet === side)?.stake));
  return [...SIDES.keys()].filter((hand) => stakes[hand] === Math.max(...stakes));
}
