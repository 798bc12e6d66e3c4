import { setting } from "../storage.js";
import { PlayingCard } from "./playing-card.js";

/**
 * Presses the element whose `aria-keyshortcuts` is this key. S also squeezes. A digit starts
 * an amount, if one is being asked for.
 * @param {KeyboardEvent} event
 */
export function pressShortcut(event) {
  const typing =
    event.target instanceof HTMLElement &&
    event.target.matches("textarea, select, input:not([type=radio], [type=range], [data-digits])");
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (typing || modified || !setting("shortcuts") || document.querySelector("dialog")) return;
  const amount = /^\d$/.test(event.key) && document.querySelector("input[data-amount]");
  if (amount instanceof HTMLInputElement) {
    amount.focus();
    amount.select();
    return;
  }
  const key = CSS.escape(event.key.toUpperCase());
  if (key === "S") PlayingCard.nextToSqueeze()?.nudge();
  const target = document.querySelector(
    `[aria-keyshortcuts="${key}"]:not([hidden], [hidden] *, [inert] *)`,
  );
  if (target instanceof HTMLElement) {
    event.preventDefault();
    target.click();
  }
}
