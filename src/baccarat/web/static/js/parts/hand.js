import { fill, h, set } from "../dom.js";
import { sound } from "../sound.js";
import { say, sayInSense } from "../text.js";
import { SIDE_NAMES, sideAmong } from "./names.js";
import { PlayingCard } from "./playing-card.js";

export const HOW_TO_SQUEEZE = say("Yours to squeeze: drag an edge or a corner, or tap to turn.");

/** @type {Record<string, string>} */
const LABELS = {
  player: say("Player hand"),
  banker: say("Banker hand"),
  bank: sayInSense("French games", "Banker hand"),
  punter: say("Punter hand"),
  right: say("Right hand"),
  left: say("Left hand"),
};

/** Shows one hand on the cloth: its name, its cards and its total. */
export class CardHand extends HTMLElement {
  /** @type {PlayingCard[]} */
  cards = [];
  #total = h("span", { class: "total" });
  #row = h("div", { class: "cards" });
  #note = h("div", { class: "note" });

  /** Makes a hand such as "player" or "right", as `map` calls it. @param {string} name @param {number} _place @param {readonly string[]} names */
  static named(name, _place, names) {
    const hand = new CardHand();
    const side = sideAmong(name, names);
    set(hand, { role: "group", "aria-label": LABELS[side], "data-hand": name });
    return fill(
      hand,
      h("div", { class: "heading" }, h("span", {}, SIDE_NAMES[side]), hand.#total),
      hand.#row,
      hand.#note,
    );
  }

  clear() {
    this.cards = [];
    fill(this.#row);
    this.total = null;
    this.note = "";
    set(this, { won: false, playing: false, squeezing: false });
  }

  /** Takes a card, face down. @param {import("../pace.js").Pace} pace @param {Element} shoe */
  receive(pace, shoe) {
    const card = PlayingCard.faceDown();
    this.cards.push(card);
    this.#row.append(card);
    pace.arrive(card, shoe);
    if (!pace.hurried) sound("card");
    return card;
  }

  /**
   * Hands some cards to the player, with the keyboard's focus, until all of them are turned.
   * @param {{element: PlayingCard, card: string, turned?: () => void}[]} cards
   * @param {import("../pace.js").Pace} pace
   */
  async squeeze(cards, pace) {
    const focused = document.activeElement;
    const focusNext = () => {
      const next = PlayingCard.nextToSqueeze() ?? focused;
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    };
    const turning = cards.map(async ({ element, card, turned }) => {
      await element.offer(card);
      turned?.();
      focusNext();
    });
    set(this, { squeezing: true });
    focusNext();
    await pace.until(Promise.all(turning));
    for (const { element, card } of cards) element.turn(card);
    pace
      .wait(500)
      .then(() =>
        set(this, { squeezing: PlayingCard.nextToSqueeze()?.closest("card-hand") === this }),
      );
  }

  /** @param {number | null} total */
  set total(total) {
    fill(this.#total, total);
  }

  /** @param {string} text */
  set note(text) {
    fill(this.#note, text);
  }
}

customElements.define("card-hand", CardHand);
