/**
 * Checks a finished shoe by the method of docs/verifying.md. It shares no code with the server on
 * purpose: a check that trusted the server's shuffle would show nothing.
 */

import { hex } from "../hex.js";
import { say, sayPlural } from "../text.js";
import { sha256 } from "./sha256.js";

/** @typedef {{number: number, banker: string[], player?: string[], tableaux?: {cards: string[]}[]}} CoupRecord */
/**
 * @typedef {object} ShoeRecord
 * @property {number} number
 * @property {string} commitment
 * @property {string} next_commitment
 * @property {string[]} contributions
 * @property {string | null} secret
 * @property {string | null} burn_card
 * @property {CoupRecord[]} coups
 */
/** @typedef {{number: number, rules: {name: string, decks: number, burn?: boolean, player_first_card?: string}, shoes: ShoeRecord[]}} TableRecord */

const RANKS = [..."A23456789TJQK"];
const DECK = [..."cdhs"].flatMap((suit) => RANKS.map((rank) => rank + suit));

/**
 * @param {TableRecord} table
 * @param {ShoeRecord} shoe
 * @returns {{status: "verified" | "failed" | "unchecked", reason: string}}
 */
export function checkShoe(table, shoe) {
  if (shoe.secret === null && shoe === table.shoes.at(-1)) {
    return { status: "unchecked", reason: say("Its secret is shown when it ends.") };
  }
  const fault = faultIn(table, shoe);
  if (fault) return { status: "failed", reason: fault };
  return {
    status: "verified",
    reason: sayPlural(
      "Every card of {count} coup follows from its secret.",
      "Every card of {count} coups follows from its secret.",
      { count: shoe.coups.length },
    ),
  };
}

/** @param {TableRecord} table @param {ShoeRecord} shoe */
function faultIn({ rules, shoes }, shoe) {
  const earlier = shoes.find(({ number }) => number === shoe.number - 1);
  if (shoe.number > 1 && earlier?.next_commitment !== shoe.commitment) {
    return say("Its commitment is not the one that was published a shoe earlier.");
  }
  const secret = (shoe.secret?.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  if (hex(sha256(secret)) !== shoe.commitment)
    return say("Its secret does not match its commitment.");

  const order = shuffled(secret, shoe.contributions, rules.decks);
  if (rules.burn) {
    if (shoe.burn_card !== order[0])
      return say("The burn card should be {card}.", { card: order[0] });
    order.splice(0, 1 + Math.min(10, RANKS.indexOf(order[0][0]) + 1));
  }
  for (const { number, player = [], tableaux, banker } of shoe.coups) {
    const hands = [...(tableaux?.map(({ cards }) => cards) ?? [player]), banker];
    const dealt = [0, 1, 2].flatMap((nth) => hands.flatMap((cards) => cards[nth] ?? []));
    const printed = rules.player_first_card ? [rules.player_first_card] : [];
    const due = [...printed, ...order.splice(0, dealt.length - printed.length)];
    if (String(dealt) !== String(due))
      return say("Coup {coup} should have had {cards}.", { coup: number, cards: due.join(" ") });
  }
  return null;
}

/** @param {number[]} secret @param {string[]} contributions @param {number} decks */
function shuffled(secret, contributions, decks) {
  const key = sha256([
    ...secret,
    ...contributions.flatMap((text) => sha256(new TextEncoder().encode(text))),
  ]);
  const words = stream(key);
  const cards = Array.from({ length: decks }, () => DECK).flat();
  for (let last = cards.length - 1; last > 0; last--) {
    let word = words.next().value;
    while (word >= 2 ** 32 - (2 ** 32 % (last + 1))) word = words.next().value;
    const other = word % (last + 1);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}

/** @param {number[]} key @returns {Generator<number, never>} */
function* stream(key) {
  for (let n = 0; ; n++) {
    const block = sha256([...key, ...[24, 16, 8, 0].map((shift) => (n >>> shift) & 0xff)]);
    const words = new DataView(Uint8Array.from(block).buffer);
    for (let place = 0; place < block.length; place += 4) yield words.getUint32(place);
  }
}
