import { cardName } from "../art/faces.js";
import { fill, h, set } from "../dom.js";
import { setting } from "../memory.js";
import { cents, counted } from "../money.js";
import { Pace } from "../pace.js";
import { CardHand, HOW_TO_SQUEEZE } from "../parts/hand.js";
import { PlayingCard } from "../parts/playing-card.js";
import { sound } from "../sound.js";
import { shoeArt } from "../table/furniture.js";

const SIDES = ["player", "banker"];
const FIRST_CARDS = 4;
/** The second half of a double click on Deal must not turn the cards. */
const DOUBLE_CLICK_MILLISECONDS = 400;

/** The dealer's half of the table: the shoe, the two hands and the discards. */
export class Dealing {
  tray = h("div", { class: "tray", "aria-hidden": true });
  #hands = SIDES.map(CardHand.named);
  #shoe = h("div", { class: "shoe-box" });
  #count = h("p", { class: "count" });
  #cutCard = h("div", { class: "cut-card", hidden: true }, "Last coup");
  #burned = h("div", { class: "burned" });
  #placard = h("p", { class: "placard" });
  #cardsLeft = 0;
  #pace = Pace.instant();
  #turn = -1;
  #begun = 0;
  #rules;
  #chart;
  #dealer;
  #progress;
  #reveal;

  /**
   * @param {import("../table/session.js").Session} session
   * @param {import("../table/dealer.js").Dealer} dealer
   * @param {import("./progress.js").Progress} progress
   * @param {HTMLElement} reveal
   */
  constructor({ rules, chart }, dealer, progress, reveal) {
    this.#chart = chart;
    this.#rules = rules;
    this.#dealer = dealer;
    this.#progress = progress;
    this.#reveal = fill(reveal, "Skip");
    reveal.addEventListener("click", () => {
      if (performance.now() - this.#begun < DOUBLE_CLICK_MILLISECONDS) return;
      if (PlayingCard.nextToSqueeze()) PlayingCard.turnAllOffered();
      else this.hurry();
    });
    progress.watch(() => progress.turn > this.#turn && this.hurry());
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

  /** @param {Pace} pace @param {number} turn */
  begin(pace, turn) {
    [this.#pace, this.#turn, this.#begun] = [pace, turn, performance.now()];
  }

  hurry() {
    this.#pace.hurry();
  }

  /** Between rounds. @param {Api<"ShoesView">} shoe */
  rest(shoe) {
    this.#showShoe(shoe.cards_left, shoe.in_play ? `Shoe ${shoe.number}` : "");
    set(this.#cutCard, { hidden: !shoe.last_coup_next || this.#rules.cut_card === null });
  }

  /**
   * @param {Api<"Told">} told
   * @param {Api<"CoupDealt">} event
   * @param {number} nth Of the coups in this round.
   * @param {Api<"Settlement">[]} mine
   * @param {Api<"ShoesView">} after
   */
  async deal({ steps, title }, { coup, redeal, shoe }, nth, mine, after) {
    const pace = this.#pace;
    const squeezed = handsToSqueeze(mine);
    this.#sweep();
    fill(this.#placard, redeal && "Redeal");
    this.#dealer.note([title], "coup");
    fill(
      this.#dealer.line,
      redeal ? "The stakes stand, and the hand is dealt again." : "No more bets.",
    );
    // After a reload the count is known only as it stands at the end of the round.
    if (this.#cardsLeft < steps.length)
      this.#showShoe(after.cards_left + steps.length, `Shoe ${shoe}`);

    const cards = steps.map((step, place) => ({ ...step, key: `${nth}:${place}` }));
    for (const group of [
      cards.slice(0, FIRST_CARDS),
      ...cards.slice(FIRST_CARDS).map((card) => [card]),
    ]) {
      // What was turned before a reload is not dealt slowly a second time.
      const dealing = group.some(({ key }) => this.#progress.hasTurned(this.#turn, key))
        ? Pace.instant()
        : pace;
      const laid = [];
      for (const step of group) {
        laid.push({ ...step, element: this.#hands[step.hand].receive(dealing, this.#shoe) });
        this.#showShoe(this.#cardsLeft - 1, `Shoe ${shoe}`);
        await dealing.wait(300);
      }
      for (const hand of SIDES.keys()) {
        await this.#turnUp(
          laid.filter((card) => card.hand === hand),
          squeezed.includes(hand),
        );
      }
      this.#chart.light(group.at(-1)?.cells ?? []);
      for (const sentence of group.flatMap((step) => step.sentences)) {
        this.#dealer.say([sentence]);
        if (sentence !== steps.at(-1)?.sentences.at(-1)) await dealing.wait(1300);
      }
    }
    for (const [place, hand] of this.#hands.entries()) hand.won = coup.winner === SIDES[place];
    fill(this.#placard, coup.winner === "tie" ? "Tie" : `${coup.winner} wins`);
  }

  /** @param {(Api<"Step"> & {key: string, element: PlayingCard})[]} cards All of one hand. @param {boolean} squeeze */
  async #turnUp(cards, squeeze) {
    const last = cards.at(-1);
    if (!last) return;
    const hand = this.#hands[last.hand];
    const hidden = cards.filter(({ key }) => !this.#progress.hasTurned(this.#turn, key));
    /** @param {string} key */
    const note = (key) => this.#progress.noteTurned(this.#turn, key);
    for (const each of cards) if (!hidden.includes(each)) each.element.turn(each.card);
    if (squeeze && hidden.length > 0 && !this.#pace.hurried) {
      fill(this.#reveal, hidden.length > 1 ? "Turn cards" : "Turn card");
      fill(this.#dealer.line, HOW_TO_SQUEEZE);
      await hand.squeeze(
        hidden.map((each) => ({ ...each, turned: () => note(each.key) })),
        this.#pace,
      );
      fill(this.#reveal, "Skip");
    }
    for (const { element, card, key } of hidden) {
      element.turn(card);
      note(key);
    }
    hand.total = last.total;
    const shown = cards.map(({ card }) => cardName(card)).join(" and ");
    this.#dealer.note([`${SIDES[last.hand]}: ${shown}, making ${last.total}.`], "unseen");
    if (hidden.length > 0) await this.#pace.wait(550);
  }

  /** @param {Api<"Told">} told @param {Api<"ShoeOpened">} event @param {Pace} pace */
  async burn({ sentences, burned }, { shoe, burn_card }, pace) {
    this.#sweep();
    set(this.#cutCard, { hidden: true });
    this.#dealer.say(sentences);
    this.#showShoe(this.#rules.cards - (burn_card ? 1 + burned : 0), `Shoe ${shoe}`);
    if (!burn_card || sentences.length === 0) return;
    fill(this.#placard, "The burn");
    const cards = [
      PlayingCard.faceUp(burn_card),
      ...Array.from({ length: burned }, PlayingCard.faceDown),
    ];
    fill(this.#burned, cards);
    for (const card of cards) pace.arrive(card, this.#shoe);
    sound("card");
    // The burn lies there until the first deal, so it holds a round up and never a bet.
    if (pace === this.#pace) await pace.wait(2200);
    else this.#dealer.line.append("\nPlace your bets: choose a chip, then a spot.");
  }

  /** @param {Api<"Told">} told @param {Pace} pace */
  async endOfShoe({ event, sentences }, pace) {
    this.#dealer.note(sentences, "notice");
    if (sentences.length === 0) return;
    fill(this.#dealer.line, sentences);
    set(this.#cutCard, { hidden: event.kind !== "cut-card-out" });
    pace.arrive(this.#cutCard, this.#shoe);
    if (pace === this.#pace) await pace.wait(900);
  }

  #sweep() {
    for (const hand of this.#hands) hand.clear();
    this.#chart.light([]);
    fill(this.#burned);
    fill(this.#placard);
  }

  /** @param {number} cardsLeft @param {string} title */
  #showShoe(cardsLeft, title) {
    const { cards, cut_card } = this.#rules;
    this.#cardsLeft = cardsLeft;
    fill(this.#shoe, shoeArt(cardsLeft / cards, cut_card === null ? null : cut_card / cards));
    fill(
      this.#count,
      title ? [h("span", {}, title), h("span", {}, counted(cardsLeft, "card"))] : "To be shuffled",
    );
    set(this.tray, { style: { "--used": title ? 1 - cardsLeft / cards : 0 } });
  }
}

/** The hand with the most on it, or both for somebody with other bets alone. @param {Api<"Settlement">[]} mine */
function handsToSqueeze(mine) {
  if (mine.length === 0 || !setting("squeeze")) return [];
  const stakes = SIDES.map((side) => cents(mine.find(({ bet }) => bet === side)?.stake));
  return [...SIDES.keys()].filter((hand) => stakes[hand] === Math.max(...stakes));
}
