/** Amounts travel as text such as "23.75", and are whole cents here. */

const WHOLE = new Intl.NumberFormat("en");

/** @param {string | null | undefined} amount */
export const cents = (amount) => Number((amount ?? "0").replace(".", ""));

/** @param {(string | null | undefined)[]} amounts */
export const sum = (amounts) => amounts.reduce((total, amount) => total + cents(amount), 0);

/** As the server reads it. @param {number} count */
export const plain = (count) =>
  `${Math.floor(count / 100)}.${String(count % 100).padStart(2, "0")}`;

/** 1,250.00 @param {number} count */
export function money(count) {
  const [whole, fraction] = plain(Math.abs(count)).split(".");
  return `${count < 0 ? "−" : ""}${WHOLE.format(Number(whole))}.${fraction}`;
}

/** 1,250 @param {number} count */
export const short = (count) => money(count).replace(/\.00$/, "");

/** +1,250.00 @param {number} count */
export const signed = (count) => (count > 0 ? "+" : "") + money(count);

/** A class for a gain or a loss. @param {number} count */
export const tone = (count) => (count > 0 ? "gain" : count < 0 ? "loss" : "even");

/** @param {{minimum: string, maximum: string}} sign */
export const limits = (sign) => `${short(cents(sign.minimum))}–${short(cents(sign.maximum))}`;

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${WHOLE.format(count)} ${noun}${count === 1 ? "" : "s"}`;

/** 9:05 @param {number} seconds */
export const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
