import { recall, remember } from "../memory.js";

/** @typedef {Record<string, string>} Stakes */
/** @typedef {{turn: number, turned: string[], steps: Stakes[]}} Saved */

/** How far this browser has got with a turn, so that a reload or a second tab goes on from there. */
export class Progress {
  #key;

  /** @param {string} code */
  constructor(code) {
    this.#key = `progress:${code}`;
  }

  /** @returns {Saved} */
  get #saved() {
    return recall(this.#key, { turn: -1, turned: [], steps: [{}] });
  }

  /** The turn whose result has not been seen yet. */
  get turn() {
    return this.#saved.turn;
  }

  /** The stakes as they were before these, if they were ever different. @param {Stakes} stakes */
  before(stakes) {
    return this.#saved.steps.findLast((step) => JSON.stringify(step) !== JSON.stringify(stakes));
  }

  /** @param {number} turn @param {Stakes} stakes */
  reach(turn, stakes) {
    /** @type {Saved} */
    const saved = turn > this.turn ? { turn, turned: [], steps: [{}] } : this.#saved;
    if (saved.turn !== turn) return;
    const [last, earlier] = [-1, -2].map((place) => JSON.stringify(saved.steps.at(place)));
    if (JSON.stringify(stakes) === earlier) saved.steps.pop();
    else if (JSON.stringify(stakes) !== last) saved.steps.push(stakes);
    remember(this.#key, saved);
  }

  /** @param {number} turn @param {string} card */
  hasTurned(turn, card) {
    return this.turn === turn && this.#saved.turned.includes(card);
  }

  /** @param {number} turn @param {string} card */
  noteTurned(turn, card) {
    const saved = this.#saved;
    if (saved.turn === turn) remember(this.#key, { ...saved, turned: [...saved.turned, card] });
  }

  /** @param {() => void} changed Called when another tab moves on. */
  watch(changed) {
    addEventListener("storage", (event) => event.key === this.#key && changed());
  }
}
