/**
 * Keeps every press on the page from acting on something that the player has not seen.
 *
 * - A gesture is a quick run of presses on one place, or of one key. It works one control only, and
 *   only while that reads as it did when the gesture began. So a double click never runs on into
 *   whatever its first half brought up, while quick presses on a spot still pile up chips.
 * - A control that appears or changes by itself takes no press until there has been time to see it.
 * - A key that is held down acts once.
 */

const CONTROLS = "a, button, label, summary";
/** As long as a slow double click. */
const GESTURE_MILLISECONDS = 500;
/** Nobody reacts sooner. Presses that are closer together than this prolong a gesture. */
const REACTION_MILLISECONDS = 250;
const SAME_PLACE_PIXELS = 24;
/** A click that comes this long after any key or pointer is a screen reader's own. */
const CLICK_MILLISECONDS = 100;

/** Since when each control has been on show as it is. @type {Map<Element, {label: string, since: number, seenBy: number}>} */
let onShow = new Map();
/** @type {{key: string, x: number, y: number, at: number, begun: number, control?: Element}} */
let press = { key: "", x: 0, y: 0, at: 0, begun: 0 };
let presses = 0;
let lastInput = 0;
let isActing = false;

export function guardPresses() {
  new MutationObserver(survey).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "inert"],
  });
  const first = { capture: true };
  addEventListener("pointerdown", (event) => note(event, "pointer", event.x, event.y), first);
  addEventListener(
    "keydown",
    (event) => (event.repeat ? mute(event) : note(event, event.key)),
    first,
  );
  addEventListener("pointerup", noteRelease, first);
  addEventListener("keyup", noteRelease, first);
  addEventListener("click", judge, first);
}

function survey() {
  const now = performance.now();
  const before = onShow;
  onShow = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (control.closest("[hidden], [inert]")) continue;
    // Its own words, and not those of whatever lies on it, such as chips.
    const label = [...control.childNodes].map((node) => node.nodeValue).join("");
    const known = before.get(control);
    if (known?.label === label) {
      onShow.set(control, known);
      continue;
    }
    // What a press brings up at once, such as a menu, the player expects.
    const unseenFor = isActing ? 0 : REACTION_MILLISECONDS;
    onShow.set(control, { label, since: now, seenBy: now + unseenFor });
    control.toggleAttribute("data-new", !isActing);
    if (!isActing) setTimeout(() => settle(control, now), unseenFor);
  }
}

/** Until now it did not light up under the pointer. @param {Element} control @param {number} since */
function settle(control, since) {
  if (onShow.get(control)?.since === since) control.removeAttribute("data-new");
}

/** @param {Event} event @param {string} key */
function note({ timeStamp: at }, key, x = 0, y = 0) {
  const isAgain = key === press.key && Math.hypot(x - press.x, y - press.y) < SAME_PLACE_PIXELS;
  const isSoon = at - press.begun < GESTURE_MILLISECONDS || at - press.at < REACTION_MILLISECONDS;
  press = isAgain && isSoon ? { ...press, x, y, at } : { key, x, y, at, begun: at };
  lastInput = at;
  presses++;
}

/** @param {Event} event */
function noteRelease(event) {
  lastInput = event.timeStamp;
}

/** Typing, tabbing and scrolling still repeat. @param {KeyboardEvent} event */
function mute(event) {
  event.stopImmediatePropagation();
  const target = event.target instanceof Element ? event.target : document.body;
  const wouldAct =
    event.key === "Enter"
      ? !target.matches("textarea")
      : event.key !== "Tab" &&
        target.matches(event.key === " " ? "button, summary, playing-card" : "playing-card");
  if (wouldAct) event.preventDefault();
}

/** Keys, shortcuts and forms all end in a click. @param {MouseEvent} event */
function judge(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control) return;
  if (event.timeStamp - lastInput > CLICK_MILLISECONDS) note(event, "click");
  press.control ??= control;
  const shown = onShow.get(control);
  const beganOnTheLastPage = event.detail > presses;
  const wasSeen = shown && shown.since <= press.begun && shown.seenBy <= press.at;
  if (wasSeen && press.control === control && !beganOnTheLastPage) {
    isActing = true;
    setTimeout(() => {
      isActing = false;
    });
  } else {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
