import { recall, remember } from "../storage.js";

/**
 * What one browser has seen and done at a table. Versions are the table's.
 * @typedef {object} Saved
 * @property {string} [deal] The deal that `turned` is of.
 * @property {string[]} [turned] Its cards that are face up.
 * @property {number} [seen] The version of the last punto banco round that was shown to its end.
 * @property {number} [told] The version of the last round whose fate the player knows.
 * @property {{turn: number, staked: number, paid: number} | null} [heldBack] In cents, of the coups still face down.
 * @property {{turn: number, steps: Record<string, string>[]}} [undo] The stakes before each change.
 * @property {Record<string, number>} [draft] A tournament bet that has not been sent, in cents.
 * @property {string} [draftFor] Its coup.
 * @property {boolean} [cautioned] Whether a hint has said that betting loses.
 */

/** Remembers how much of a table's play has been shown, for every tab and after a reload. */
export class Progress {
  #key;

  /** @param {string} code */
  constructor(code) {
    this.#key = `table:${code}`;
  }

  /** @returns {Saved} */
  get saved() {
    return recall(this.#key, {});
  }

  /** @param {Saved} changes */
  save(changes) {
    remember(this.#key, { ...this.saved, ...changes });
  }

  /** @param {string} deal */
  turnedIn(deal) {
    const { saved } = this;
    return (saved.deal === deal && saved.turned) || [];
  }

  /** @param {string} deal @param {string[]} cards */
  noteTurned(deal, ...cards) {
    this.save({ deal, turned: [...new Set([...this.turnedIn(deal), ...cards])] });
  }

  /** @param {() => void} changed Called when another tab moves on. */
  watch(changed) {
    addEventListener("storage", (event) => event.key === this.#key && changed());
  }
}

/** Finds the round that this browser is still turning the cards of, if any. @param {Api<"TableSummary">} table */
export function heldBackAt({ code, turn }) {
  const { heldBack } = new Progress(code).saved;
  return heldBack?.turn === turn ? heldBack : null;
}
