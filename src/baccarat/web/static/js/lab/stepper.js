/** Steps through one session of a strategy, beside its roads. */

import { smallCards } from "../art/faces.js";
import { button, fill, h, saveAs, set } from "../dom.js";
import { cents, tone } from "../money.js";
import { report, showDialog } from "../parts/frame.js";
import { RESULT_TITLES, SIDE_TITLES, SIDES } from "../parts/names.js";
import { Scoreboard } from "../parts/roads.js";
import { money, say, signed } from "../text.js";
import { askOnce } from "./asking.js";

const ROADS = /** @type {const} */ ([
  "bead_plate",
  "big_road",
  "big_eye_boy",
  "small_road",
  "cockroach_pig",
]);

/** @param {object} settings @param {() => Promise<import("./asking.js").Enclosure>} enclose */
export async function stepThrough(settings, enclose) {
  const { record, reading } = await enclose();
  /** @param {number} session @returns {Promise<Api<"ShownSession"> | undefined>} */
  const fetched = (session) =>
    askOnce("session", { ...settings, reading, session }, record).catch(report);
  const first = await fetched(1);
  if (!first) return;
  let [shown, session] = [first, 1];

  const scoreboard = new Scoreboard();
  const told = h("div", { class: "told-step", role: "status" });
  const slider = h("input", { type: "range", min: 1, value: 1, "aria-label": say("Coup") });
  /** @param {number} coup From 1. */
  const goTo = (coup) => {
    set(slider, { max: shown.coups.length });
    slider.valueAsNumber = coup;
    const upTo = shown.coups.slice(0, slider.valueAsNumber);
    const isLast = upTo.length === shown.coups.length;
    set(back, { "aria-disabled": upTo.length === 1 });
    set(forward, { "aria-disabled": isLast });
    const end = shown.is_cut_short ? say("No more are shown.") : say("The session ends here.");
    fill(told, describe(upTo[upTo.length - 1], session, upTo.length), isLast && h("p", {}, end));
    scoreboard.show(roadsAfter(upTo));
  };
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const back = button({}, () => goTo(slider.valueAsNumber - 1), say("Back"));
  const forward = button(
    { class: "primary" },
    () => goTo(slider.valueAsNumber + 1),
    say("Next coup"),
  );
  const another = async () => {
    const next = (session % shown.sessions) + 1;
    const got = await fetched(next);
    if (!got) return;
    [shown, session] = [got, next];
    goTo(1);
  };
  const dialog = showDialog(
    say("One session, coup by coup"),
    h("div", { class: "steps" }, back, slider, forward),
    told,
    scoreboard.element,
    h(
      "div",
      { class: "buttons" },
      first.sessions > 1 && button({}, another, say("Another session")),
      button({}, () => saveAs(`session-${session}.csv`, `\ufeff${shown.csv}`), say("Save CSV")),
    ),
  );
  dialog.classList.add("wide", "stepper");
  goTo(1);
  forward.focus({ preventScroll: true });
}

/** @param {Api<"ShownCoup">} coup @param {number} session @param {number} number */
function describe({ shoe, stakes, winner, hands, balance }, session, number) {
  const laid = hands.map(([cards, total], side) =>
    h("div", { class: "past-hand" }, `${SIDE_TITLES[SIDES[side]]} ${total}`, smallCards(cards)),
  );
  return [
    h(
      "p",
      { class: "aside" },
      say("Session {session}, shoe {shoe}, coup {number}", { session, shoe, number }),
    ),
    ...stakes.map(({ text, reason, net }) =>
      h(
        "p",
        { class: "stake" },
        h("b", {}, text),
        h("span", {}, reason),
        cents(net) !== 0 && h("b", { class: tone(cents(net)) }, signed(cents(net))),
      ),
    ),
    h(
      "div",
      { class: "past-hands" },
      laid,
      h(
        "p",
        {},
        h("b", {}, RESULT_TITLES[winner]),
        say("Balance {amount}", { amount: money(cents(balance)) }),
      ),
    ),
  ];
}

/** Lays each coup's marks over those before it. @param {Api<"ShownCoup">[]} coups @returns {Api<"Roads">} */
function roadsAfter(coups) {
  const board = coups.slice(coups.findLastIndex((coup) => coup.clears_the_roads));
  const laid = ROADS.map((name) => {
    /** @type {{column: number, row: number}[]} */
    const marks = board.flatMap(({ roads }) => [...roads[name]]);
    return [name, [...new Map(marks.map((mark) => [`${mark.column} ${mark.row}`, mark])).values()]];
  });
  return { ...board[board.length - 1].roads, ...Object.fromEntries(laid) };
}
