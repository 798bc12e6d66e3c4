/** Edits one strategy: a built-in one's name, or the keys of a strategy file. */

import { button, fill, h } from "../dom.js";
import { box, field, menu, tick } from "../parts/forms.js";
import { say } from "../text.js";
import { faultable } from "./settings.js";

/** @typedef {import("../parts/forms.js").Options} Options */
/** @typedef {Record<string, any>} Keys */

const OWN = "own";
const FIRST_OWN = { pattern: "BBB:P, PPP:B", on_loss: "1, 2, 4, 8" };
/** Each choice is the key that it adds, with what that starts as. @type {[string, string, Keys][]} */
const BACKING = [
  ["", say("The default bet, every coup"), {}],
  ["pattern", say("By a pattern of results"), { pattern: FIRST_OWN.pattern }],
  ["road", say("By a derived road"), { road: "big-eye-boy", mark: "follow" }],
];
/** @type {[string, string, Keys][]} */
const STAKING = [
  ["", say("One unit"), {}],
  ["on_loss", say("A step on after each loss"), { on_loss: FIRST_OWN.on_loss }],
  ["on_win", say("A step on after each win"), { on_win: "1, 3, 2, 4" }],
  ["stakes", say("By a known system"), { stakes: "fibonacci" }],
];
/** @type {Options} */
const ROADS = [
  ["big-eye-boy", say("Big eye boy")],
  ["small-road", say("Small road")],
  ["cockroach-pig", say("Cockroach pig")],
];
/** @type {Options} */
const MARKS = [
  ["follow", say("Repeat its last")],
  ["oppose", say("Change colour")],
  ["red", say("Red")],
  ["blue", say("Blue")],
];

/**
 * @param {unknown} system
 * @param {number} place
 * @param {Api<"LabChoices">} choices
 * @param {{change: (system: unknown, isTyping?: boolean) => void, remove: false | (() => void)}} actions
 */
export function systemEditor(system, place, choices, { change, remove }) {
  const path = `systems.[${place + 1}]`;
  const isOwn = typeof system === "object";
  /** @type {Keys} */
  const own = { ...(isOwn ? system : FIRST_OWN) };
  /** @param {Keys} changes An empty value takes its key out. */
  const edit = (changes, isTyping = false) => {
    Object.assign(own, changes);
    change(own, isTyping);
  };
  /** @param {string} key @param {string} label */
  const typed = (key, label, isOptional = false) => {
    const keep = (/** @type {string} */ text) =>
      edit({ [key]: isOptional && !text ? undefined : text }, true);
    const input = box(own[key], keep, isOptional ? { inputmode: "numeric", placeholder: "0" } : {});
    return faultable(`${path}.${key}`, field(label, input));
  };
  /** @param {string} key @param {string} label @param {Options} options */
  const chosen = (key, label, options) =>
    field(
      label,
      menu(options, own[key], (value) => edit({ [key]: value })),
    );
  /** @type {Record<string, () => import("../dom.js").Child[]>} */
  const details = {
    "": () => [],
    pattern: () => [
      typed("pattern", say("Patterns")),
      h(
        "p",
        { class: "aside" },
        say("{example} backs Player after three Bankers. Ties are passed over.", {
          example: "BBB:P",
        }),
      ),
    ],
    road: () => [
      h(
        "div",
        { class: "fields" },
        chosen("road", say("Road"), ROADS),
        chosen("mark", say("Its next mark"), MARKS),
      ),
    ],
    on_loss: () => [typed("on_loss", say("Steps, in units"))],
    on_win: () => [typed("on_win", say("Steps, in units"))],
    stakes: () => [
      chosen(
        "stakes",
        say("System"),
        choices.ways_of_staking.map((name) => [name, choices.strategies[name]]),
      ),
    ],
  };
  /** Makes a menu of ways, with the fields of the one that is chosen. @param {string} label @param {typeof BACKING} ways */
  const oneOf = (label, ways) => {
    const now = ways.findLast(([key]) => own[key] !== undefined)?.[0] ?? "";
    const fields = h("div", { class: "one-column" }, details[now]());
    /** What was typed for another way comes back with it. @type {Keys} */
    const putAside = {};
    const choose = (/** @type {string} */ way) => {
      for (const [key, , keys] of ways) {
        for (const [name, first] of Object.entries(keys)) {
          putAside[name] = own[name] ?? putAside[name] ?? first;
          own[name] = key === way ? putAside[name] : undefined;
        }
      }
      fill(fields, details[way]());
      edit({});
    };
    return [
      field(
        label,
        menu(
          ways.map(([key, words]) => [key, words]),
          now,
          choose,
        ),
      ),
      fields,
    ];
  };
  const builder = h(
    "div",
    { class: "one-column", hidden: !isOwn },
    oneOf(say("What to back"), BACKING),
    oneOf(say("How much to stake"), STAKING),
    typed("wait_for_losses", say("First wait for so many losses on paper"), true),
    tick(say("Start again at each shuffle"), Boolean(own.restart?.shuffle), (shuffle) =>
      edit({ restart: shuffle ? { shuffle } : undefined }),
    ),
  );
  /** @type {Options} */
  const options = [[OWN, say("Build your own…")], ...Object.entries(choices.strategies)];
  const which = menu(options, isOwn ? OWN : String(system), (name) => {
    builder.hidden = name !== OWN;
    change(name === OWN ? own : name);
  });
  const number = place + 1;
  const label = say("Remove strategy {number}", { number });
  return h(
    "li",
    { class: "item" },
    faultable(
      path,
      remove && button({ class: "quiet drop", "aria-label": label }, remove, "×"),
      field(say("Strategy {number}", { number }), which),
      builder,
    ),
  );
}
