/** Keeps settings and notes in this browser. None of them affects a game, so they may be lost. */

/** @type {Map<string, string>} */
const standIn = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? otherwise;
  } catch {
    return JSON.parse(standIn.get(key) ?? "null") ?? otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    standIn.set(key, JSON.stringify(value));
  }
}

const USUAL = { squeeze: true, quick: false, sound: false, shortcuts: true, edges: false };

/** @typedef {keyof typeof USUAL} Setting */

/** @param {Setting} name */
export const setting = (name) => recall(`setting:${name}`, USUAL[name]);

/** @param {Setting} name @param {boolean} on */
export const choose = (name, on) => remember(`setting:${name}`, on);

const MOST_COMMITMENTS = 1000;

/** Lists the commitments that were seen before their shoes were shuffled. */
export const seenCommitments = () => recall("commitments", /** @type {string[]} */ ([]));

/** @param {string} commitment */
export function noteCommitment(commitment) {
  const seen = seenCommitments();
  if (!seen.includes(commitment))
    remember("commitments", [...seen, commitment].slice(-MOST_COMMITMENTS));
}
