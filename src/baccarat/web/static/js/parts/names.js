import { say } from "../text.js";

/** Names the hands, and a tie, by their keys in the protocol. Style sheets add any capitals. @type {Record<string, string>} */
export const SIDE_NAMES = {
  player: say("player"),
  banker: say("banker"),
  tie: say("tie"),
  punter: say("punter"),
  right: say("right"),
  left: say("left"),
};
