/** Edits one pay line, which is held in the form that a rule file gives it. */

import { RANK_MARKS, SUIT_MARKS } from "../art/faces.js";
import { button, fill, h } from "../dom.js";
import { box, field, menu } from "../parts/forms.js";
import { SIDE_TITLES } from "../parts/names.js";
import { say } from "../text.js";
import { faultable, toggles } from "./settings.js";

/** @typedef {import("../parts/forms.js").Options} Options */
/** @typedef {(isTyping?: boolean) => void} Changed */

/** @type {Record<string, string>} */
const CONDITIONS = {
  winner: say("The winner"),
  player_total: say("Player's total"),
  banker_total: say("Banker's total"),
  player_cards: say("Cards in Player's hand"),
  banker_cards: say("Cards in Banker's hand"),
  cards: say("Cards in both hands"),
  margin: say("The winning margin"),
  natural: say("A natural"),
  player_pair: say("Player pair"),
  banker_pair: say("Banker pair"),
  player_suited_pair: say("A suited Player pair"),
  banker_suited_pair: say("A suited Banker pair"),
  same_pair_rank: say("Two pairs of one rank"),
  has: say("Certain cards"),
  same: say("Cards that are alike"),
};
/** @type {Record<string, string>} */
const WORDS = {
  ...SIDE_TITLES,
  ...RANK_MARKS,
  ...SUIT_MARKS,
  both: say("Both hands"),
  true: say("Yes"),
  false: say("No"),
  all: say("All"),
  red: say("Red"),
  black: say("Black"),
  rank: say("Rank"),
  value: say("Value"),
  suit: say("Suit"),
  color: say("Colour"),
};
/** What a test on the cards can ask, with any left empty. @type {Record<string, [string, string, string[]][]>} */
const TESTS = {
  has: [
    ["rank", WORDS.rank, [..."A23456789TJQK"]],
    ["value", WORDS.value, [..."0123456789"]],
    ["suit", WORDS.suit, [..."cdhs"]],
    ["color", WORDS.color, ["red", "black"]],
    ["count", say("How many, if not one or more"), [..."0123456", "all"]],
  ],
  same: [],
};
/** @type {Record<string, object>} */
const NEW_TESTS = { has: { hand: "both", rank: "7" }, same: { hand: "player", of: "suit" } };

/** @param {unknown[]} values @returns {Options} */
const options = (values) => values.map(String).map((value) => [value, WORDS[value] ?? value]);

/** @param {unknown} given One value, several or none. */
const listed = (given) => [given ?? []].flat();

/**
 * @param {Record<string, any>} line It is changed in place.
 * @param {number} place
 * @param {Api<"LabChoices">["conditions"]} allowed
 * @param {Changed} changed
 * @param {Record<"remove" | "raise", false | (() => void)>} moves
 */
export function payLine(line, place, allowed, changed, { remove, raise }) {
  const path = `pays.[${place + 1}]`;
  const { when } = line;
  const conditions = h("div", { class: "one-column" });
  const redraw = () => {
    drawConditions();
    changed();
  };
  /** @param {string} key @param {string} at @param {() => void} drop @param {import("../dom.js").Child[]} controls */
  const condition = (key, at, drop, controls) => {
    const label = say("Remove the condition: {condition}", { condition: CONDITIONS[key] ?? key });
    const dropped = () => {
      drop();
      redraw();
      adding.focus();
    };
    const cross = button({ class: "quiet drop", "aria-label": label }, dropped, "×");
    return faultable(`${path}.when.${at}`, cross, controls);
  };
  /** @param {string} key */
  const ofTheCards = (key) => {
    const tests = listed(when[key]).map(Object);
    when[key] = tests;
    return tests.map((test, nth) => {
      const drop = () => {
        tests.splice(nth, 1);
        if (tests.length === 0) delete when[key];
      };
      return condition(key, `${key}[${nth + 1}]`, drop, cardTest(key, test, changed));
    });
  };
  /** @param {string} key */
  const ofTheScore = (key) => {
    const [label, chosen] = [CONDITIONS[key] ?? key, listed(when[key]).map(String)];
    const values = toggles(label, options(allowed[key] ?? []), chosen, (on) => {
      when[key] = on;
      changed();
    });
    return condition(key, key, () => delete when[key], [values]);
  };
  const drawConditions = () =>
    fill(
      conditions,
      Object.keys(when).flatMap((key) => (key in TESTS ? ofTheCards(key) : ofTheScore(key))),
    );
  const adding = menu([["", say("Add a condition…")], ...Object.entries(CONDITIONS)], "", (key) => {
    if (key in TESTS) when[key] = [...listed(when[key]), { ...NEW_TESTS[key] }];
    else when[key] ??= allowed[key][0];
    adding.value = "";
    redraw();
  });
  adding.ariaLabel = say("Add a condition to line {number}", { number: place + 1 });
  drawConditions();
  return h(
    "li",
    { class: "item" },
    h(
      "div",
      { class: "top" },
      h("h2", {}, say("Line {number}", { number: place + 1 })),
      raise && button({ class: "quiet" }, raise, say("Move up")),
      remove && button({ class: "quiet" }, remove, say("Remove")),
    ),
    faultable(path, conditions, adding, payment(line, path, changed)),
  );
}

/** @param {string} kind @param {Record<string, unknown>} test @param {Changed} changed */
function cardTest(kind, test, changed) {
  /** @param {string} key @param {string} label @param {string[]} values */
  const one = (key, label, values) => {
    const choose = (/** @type {string} */ value) => {
      test[key] = value;
      changed();
    };
    return field(label, menu(options(values), String(test[key] ?? ""), choose));
  };
  /** @param {[string, string, string[]]} asked */
  const any = ([key, label, values]) =>
    toggles(label, options(values), listed(test[key]).map(String), (on) => {
      if (on.length === 0) delete test[key];
      else test[key] = on.includes("all") ? "all" : on;
      changed();
    });
  return [
    one("hand", CONDITIONS[kind], ["player", "banker", "both"]),
    any(["at", say("Which of its cards, if not all"), [..."123"]]),
    kind === "same" && one("of", say("Alike in"), ["rank", "value", "suit", "color"]),
    ...TESTS[kind].map(any),
  ];
}

/** @param {Record<string, any>} line @param {string} path @param {Changed} changed */
function payment(line, path, changed) {
  const element = h("div", { class: "fields" });
  /** @param {string} key @param {string} label @param {object} attributes */
  const amount = (key, label, attributes) => {
    const typed = (/** @type {string} */ value) => {
      line[key] = value || key !== "commission" ? value : undefined;
      changed(true);
    };
    return faultable(`${path}.${key}`, field(label, box(line[key], typed, { ...attributes })));
  };
  const kinds = { wins: { odds: 1 }, pushes: { odds: 0 }, loses: { loses: 1 } };
  const kindNow = () => ("loses" in line ? "loses" : line.odds === 0 ? "pushes" : "wins");
  /** @type {Options} */
  const results = [
    ["wins", say("Wins")],
    ["pushes", say("Pushes")],
    ["loses", say("Loses")],
  ];
  const choice = menu(results, kindNow(), (kind) => {
    for (const key of ["odds", "loses", "commission"]) delete line[key];
    Object.assign(line, kinds[/** @type {keyof kinds} */ (kind)]);
    draw();
    choice.focus();
    changed();
  });
  const draw = () =>
    fill(
      element,
      field(say("The bet then"), choice),
      kindNow() === "loses" && amount("loses", say("Stakes lost"), { inputmode: "decimal" }),
      kindNow() === "wins" && [
        amount("odds", say("Odds, to one"), { inputmode: "decimal" }),
        amount("commission", say("Commission"), { placeholder: "0%" }),
      ],
    );
  return draw();
}
