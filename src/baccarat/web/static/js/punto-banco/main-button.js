import { button, h, set } from "../dom.js";
import { say } from "../text.js";

/** Gives the attributes of a button that a key presses too. @param {string} key */
export const shortcut = (key) => ({ "aria-keyshortcuts": key, title: say("Key: {key}", { key }) });

/** The button that deals or bets, with the one that takes its place while cards are being shown. */
export class MainButton {
  reveal = h("button", {
    type: "button",
    class: "primary deal",
    "aria-keyshortcuts": "D",
    hidden: true,
  });

  /** @param {() => unknown} press */
  constructor(press) {
    this.element = button({ class: "primary deal", ...shortcut("D") }, press);
  }

  /** Shows one of the two, and passes it the other's focus. @param {{isRevealing: boolean}} state */
  show({ isRevealing }) {
    const [shown, hidden] = isRevealing ? [this.reveal, this.element] : [this.element, this.reveal];
    const hadFocus = document.activeElement === hidden;
    set(shown, { hidden: false });
    set(hidden, { hidden: true });
    if (hadFocus) shown.focus({ preventScroll: true });
  }
}
