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
  const key = keyOf(event);
  const amount = /^\d$/.test(key) && document.querySelector("input[data-amount]");
  if (amount === event.target) return;
  if (amount instanceof HTMLInputElement) {
    amount.focus();
    amount.select();
    if (key === event.key) return;
    event.preventDefault();
    amount.value = key;
    amount.dispatchEvent(new Event("input"));
    return;
  }
  if (key === "S") PlayingCard.nextToSqueeze()?.nudge();
  const target = document.querySelector(
    `[aria-keyshortcuts="${CSS.escape(key)}"]:not([hidden], [hidden] *, [inert] *)`,
  );
  if (target instanceof HTMLElement) {
    event.preventDefault();
    target.click();
  }
}

/**
 * Gives the character that a key stands for. AZERTY has its digits behind Shift, and an input
 * method hides every letter, so those go by the key's place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code, shiftKey }) {
  const typed = key.normalize("NFKC").toUpperCase();
  const [, digit, letter] = code.match(/^(?:Digit(\d)|Key(\w))$/) ?? [];
  if (digit && !shiftKey) return digit;
  if (/^[!-~]$/.test(typed)) return typed;
  return letter ?? (code === "Slash" && shiftKey ? "?" : typed);
}
