/**
 * Keeps every press on the page from acting on something that the player has not seen.
 *
 * - A gesture is a quick run of presses on one place, or of one key. It works only the controls
 *   that were there, as they are, when it began. So a double click never runs on into whatever its
 *   first half brought up, while quick presses on a spot still pile up chips.
 * - A control that appears, changes or moves by itself takes no press until it can have been seen.
 * - A key that is held down acts once.
 */

/** @typedef {{at: number, seenBy: number}} Change */
/** @typedef {{meaning: string, box: DOMRect, changed: Change, moved: Change}} Sighting */
/** @typedef {{key: string, x: number, y: number, at: number, begun: number, reach: Set<Element | null>}} Press */

const CONTROLS = "a, button, label, summary";
/** As long as a slow double click. */
const GESTURE_MILLISECONDS = 500;
/** Nobody reacts sooner. Presses that are closer together than this prolong a gesture. */
const REACTION_MILLISECONDS = 250;
const SAME_PLACE_PIXELS = 24;
const A_MOVE_PIXELS = 12;
/** A click that comes this long after any key or pointer is a screen reader's own. */
const CLICK_MILLISECONDS = 100;

/** @type {Map<Element, Sighting>} */
let onShow = new Map();
/** @type {Press} */
let press = { key: "", x: 0, y: 0, at: 0, begun: 0, reach: new Set() };
let presses = 0;
let lastInput = 0;
let isActing = false;

export function guardPresses() {
  new MutationObserver(survey).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "inert", "aria-disabled", "aria-expanded"],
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
  addEventListener("scroll", followThePlayer, first);
  // A scroll's event waits for the next frame, and a press can come sooner.
  addEventListener("pointerdown", followThePlayer, first);
  addEventListener("resize", followThePlayer);
}

function survey() {
  const at = performance.now();
  // What a press brings up at once, such as a menu, the player expects.
  const change = { at, seenBy: isActing ? at : at + REACTION_MILLISECONDS };
  const before = onShow;
  onShow = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (control.closest("[hidden], [inert]")) continue;
    // Its own words, and not those of whatever lies on it, such as chips.
    const words = [...control.childNodes].map((node) => node.nodeValue).join("");
    const meaning = control.ariaDisabled === "true" ? "" : `:${words}`;
    const box = control.getBoundingClientRect();
    const known = before.get(control);
    const isSame = known?.meaning === meaning;
    const isStill = isSame && Math.hypot(box.x - known.box.x, box.y - known.box.y) < A_MOVE_PIXELS;
    const changed = isSame ? known.changed : change;
    onShow.set(control, { meaning, box, changed, moved: isStill ? known.moved : change });
  }
  for (const [control, { moved }] of onShow) if (moved === change) markAsNew(control, change);
}

/** Keeps a control from lighting up under the pointer until it can have been seen. @param {Element} control @param {Change} change */
function markAsNew(control, change) {
  const end = () => onShow.get(control)?.moved === change && control.removeAttribute("data-new");
  if (control.toggleAttribute("data-new", !isActing)) setTimeout(end, REACTION_MILLISECONDS);
}

/** Accepts the controls' new places, since whoever scrolls or turns the phone knows that they move. */
function followThePlayer() {
  for (const [control, sighting] of onShow) sighting.box = control.getBoundingClientRect();
}

/** @param {Event} event @param {string} key */
function note({ timeStamp: at }, key, x = 0, y = 0) {
  const isAgain = key === press.key && Math.hypot(x - press.x, y - press.y) < SAME_PLACE_PIXELS;
  const isSoon = at - press.begun < GESTURE_MILLISECONDS || at - press.at < REACTION_MILLISECONDS;
  if (isAgain && isSoon) press = { ...press, x, y, at };
  else
    press = {
      key,
      x,
      y,
      at,
      begun: at,
      reach: new Set(key === "pointer" ? controlsNear(x, y) : []),
    };
  lastInput = at;
  presses++;
}

/** Finds the uncovered controls near a point. @param {number} x @param {number} y */
function controlsNear(x, y) {
  const steps = [-SAME_PLACE_PIXELS, 0, SAME_PLACE_PIXELS];
  return steps.flatMap((across) =>
    steps.map((down) => document.elementFromPoint(x + across, y + down)?.closest(CONTROLS) ?? null),
  );
}

/** @param {Event} event */
function noteRelease(event) {
  lastInput = event.timeStamp;
}

/** Keeps a held key from acting again. Typing, tabbing and scrolling still repeat. @param {KeyboardEvent} event */
function mute(event) {
  event.stopImmediatePropagation();
  const target = event.target instanceof Element ? event.target : document.body;
  const wouldAct =
    (event.key === "Enter" && !target.matches("textarea")) ||
    (event.key === " " && target.matches("button, summary")) ||
    (event.key !== "Tab" && target.matches("playing-card"));
  if (wouldAct) event.preventDefault();
}

/** Lets a click through, or stops it. Keys, shortcuts and forms all end in a click. @param {MouseEvent} event */
function judge(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control) return;
  if (event.timeStamp - lastInput > CLICK_MILLISECONDS) note(event, "click");
  if (press.at === press.begun) press.reach.add(control);
  const sighting = onShow.get(control);
  const latest = press.key === "pointer" ? sighting?.moved : sighting?.changed;
  const wasSeen = latest && latest.at <= press.begun && latest.seenBy <= press.at;
  const beganOnTheLastPage = event.detail > presses;
  if (wasSeen && press.reach.has(control) && !beganOnTheLastPage) {
    isActing = true;
    setTimeout(() => {
      isActing = false;
    });
  } else {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
