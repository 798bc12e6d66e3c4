/** Converts amounts, which travel as text such as "23.75" and are whole cents here. */

import { short } from "./text.js";

/** @param {string | null | undefined} amount */
export const cents = (amount) => Number((amount ?? "0").replace(".", ""));

/** @param {(string | null | undefined)[]} amounts */
export const sum = (amounts) => amounts.reduce((total, amount) => total + cents(amount), 0);

/** Writes cents as the protocol does: 1250.00. @param {number} count */
export const plain = (count) =>
  `${Math.floor(count / 100)}.${String(count % 100).padStart(2, "0")}`;

/** Writes cents for a box that the server will read, in any language: 1250 or 12.50. @param {number} count */
export const typed = (count) => (count % 100 === 0 ? String(count / 100) : plain(count));

/** Turns a decimal comma into the point that the server reads. 1,250 is left as it is. @param {string} text */
export const withPoint = (text) => text.replace(/^([^,.]*),(\d\d?\s*)$/, "$1.$2");

/** Picks the CSS class for a gain or a loss. @param {number} count */
export const tone = (count) => (count > 0 ? "gain" : count < 0 ? "loss" : "even");

/** @param {{minimum: string, maximum: string}} sign */
export const limits = (sign) => `${short(cents(sign.minimum))}–${short(cents(sign.maximum))}`;
