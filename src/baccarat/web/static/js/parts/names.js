import { say, sayInSense } from "../text.js";

/** The hands at punto banco, in the order that they are dealt. */
export const SIDES = ["player", "banker"];

/** Names the hands, and a tie, by their keys in the protocol. Style sheets add any capitals. @type {Record<string, string>} */
export const SIDE_NAMES = {
  player: say("player"),
  banker: say("banker"),
  tie: say("tie"),
  bank: sayInSense("French games", "banker"),
  punter: say("punter"),
  right: say("right"),
  left: say("left"),
};

/** Names the hands, and a tie, where the name stands alone. @type {Record<string, string>} */
export const SIDE_TITLES = { player: say("Player"), banker: say("Banker"), tie: say("Tie") };

/** Says how a coup ended, by its winner. */
export const RESULT_TITLES = {
  player: say("Player wins"),
  banker: say("Banker wins"),
  tie: say("Tie"),
};

/** Tells the banker of a French game from Banker, by the other hands. @param {string} name @param {readonly string[]} names */
export const sideAmong = (name, names) =>
  name === "banker" && names.some((each) => !SIDES.includes(each)) ? "bank" : name;
