import { cardName, face } from "../art/faces.js";
import { fill, h, set } from "../dom.js";
import { sound } from "../sound.js";
import { say } from "../text.js";
import { fold } from "./fold.js";

/** @typedef {import("./fold.js").Point} Point */

/** How much of a card is bent back before it turns over. */
const TURNING_POINT = 0.56;
const A_KEY_PRESS = 0.09;
const A_TAP_PIXELS = 6;
/** The edge that each key lifts, in widths and heights. @type {Record<string, Point>} */
const KEY_GRIPS = {
  ArrowUp: [0.5, 1],
  ArrowDown: [0.5, 0],
  ArrowRight: [0, 0.5],
  ArrowLeft: [1, 0.5],
};

export class PlayingCard extends HTMLElement {
  #back = h("div", { class: "back" });
  #front = h("div", { class: "front" });
  #flap = h("div", { class: "flap" });
  /** @type {{card: string, listening: AbortController, turned: () => void} | null} */
  #squeeze = null;
  #keyed = { key: "", share: 0 };

  /** Makes a card, face down. It holds no face until it is squeezed or turned. */
  static faceDown() {
    const card = new PlayingCard();
    set(card, { role: "img", "aria-label": say("A card, face down") });
    return fill(card, card.#back, card.#front, h("div", { class: "bend" }, card.#flap));
  }

  /** @param {string} name */
  static faceUp(name) {
    const card = PlayingCard.faceDown();
    card.turn(name);
    return card;
  }

  static nextToSqueeze() {
    const card =
      document.querySelector("[squeezable]:focus") ?? document.querySelector("[squeezable]");
    return card instanceof PlayingCard ? card : null;
  }

  static turnAllOffered() {
    for (const card of document.querySelectorAll("[squeezable]")) {
      if (card instanceof PlayingCard) card.#finish();
    }
  }

  get isUp() {
    return this.hasAttribute("up");
  }

  /** @param {string} card */
  turn(card) {
    if (this.isUp) return;
    this.#flatten();
    fill(this.#front, face(card));
    set(this, {
      up: true,
      squeezable: false,
      role: "img",
      tabindex: null,
      "aria-label": cardName(card),
    });
    this.#squeeze?.listening.abort();
    this.#squeeze?.turned();
    this.#squeeze = null;
  }

  /** Lets the player bend the card up. @param {string} card @returns {Promise<void>} once it is turned */
  offer(card) {
    const listening = new AbortController();
    const { signal } = listening;
    fill(this.#flap, face(card));
    const label = say("A card to squeeze. Arrow keys bend it, and Enter turns it.");
    set(this, { squeezable: true, role: "button", tabindex: 0, "aria-label": label });
    this.addEventListener("pointerdown", (event) => this.#drag(event, signal), { signal });
    this.addEventListener("keydown", (event) => this.#key(event), { signal });
    // A screen reader clicks with no pointer.
    this.addEventListener("click", (event) => event.detail === 0 && this.#finish(), { signal });
    return new Promise((turned) => {
      this.#squeeze = { card, listening, turned };
    });
  }

  /** Bends it a little further, from the edge that an arrow key lifts. */
  nudge(key = "ArrowRight") {
    const share = A_KEY_PRESS + (this.#keyed.key === key ? this.#keyed.share : 0);
    this.#keyed = { key, share };
    const [x, y] = KEY_GRIPS[key];
    const [width, height] = [this.offsetWidth, this.offsetHeight];
    this.#bend(
      [x * width, y * height],
      [(2 - 4 * x) * share * width, (2 - 4 * y) * share * height],
    );
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key in KEY_GRIPS) this.nudge(event.key);
    else if (event.key === "Enter" || event.key === " ") this.#finish();
    else return;
    event.preventDefault();
  }

  /** @param {PointerEvent} start @param {AbortSignal} turned */
  #drag(start, turned) {
    if (start.button !== 0) return;
    const box = this.getBoundingClientRect();
    const zoom = box.width / this.offsetWidth;
    /** @param {number} share */
    const edge = (share) => (share < 0.34 ? 0 : share > 0.66 ? 1 : 0.5);
    const x = edge((start.clientX - box.x) / box.width);
    const nearest = edge((start.clientY - box.y) / box.height);
    const y = x === 0.5 && nearest === 0.5 ? 1 : nearest;
    /** Limits a drag to go inward, and straight across from the middle of an edge. @param {number} side @param {number} moved */
    const inward = (side, moved) => (side === 0.5 || moved * (0.5 - side) < 0 ? 0 : moved / zoom);

    let furthest = 0;
    const dragging = new AbortController();
    const options = { signal: dragging.signal };
    turned.addEventListener("abort", () => dragging.abort(), options);
    this.setPointerCapture(start.pointerId);
    this.addEventListener(
      "pointermove",
      (event) => {
        const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
        furthest = Math.max(furthest, Math.hypot(across, down));
        this.#bend(
          [x * this.offsetWidth, y * this.offsetHeight],
          [inward(x, across), inward(y, down)],
        );
      },
      options,
    );
    this.addEventListener("pointerup", () => furthest < A_TAP_PIXELS && this.#finish(), options);
    this.addEventListener(
      "lostpointercapture",
      () => {
        dragging.abort();
        this.#flatten();
      },
      options,
    );
  }

  /** @param {Point} grip @param {Point} pull */
  #bend(grip, pull) {
    if (Math.hypot(...pull) < 1) {
      this.#flatten();
      return;
    }
    const bent = fold([this.offsetWidth, this.offsetHeight], grip, pull);
    set(this, { bent: true });
    set(this.#back, { style: { "clip-path": bent.flat } });
    set(this.#flap, {
      style: { "clip-path": bent.lifted, transform: bent.reflection, "--shading": bent.shading },
    });
    if (bent.share > TURNING_POINT) this.#finish();
  }

  #flatten() {
    set(this, { bent: false });
    this.#back.style.removeProperty("clip-path");
  }

  #finish() {
    if (!this.#squeeze) return;
    sound("card");
    this.turn(this.#squeeze.card);
  }
}

customElements.define("playing-card", PlayingCard);
