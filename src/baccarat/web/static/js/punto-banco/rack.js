import { chip, DENOMINATIONS } from "../art/chips.js";
import { h } from "../dom.js";
import { cents } from "../money.js";
import { sound } from "../sound.js";
import { recall, remember } from "../storage.js";
import { say, short } from "../text.js";

const CHIPS_IN_THE_RACK = 7;

/** Offers the chips that suit a table's limits, and remembers which one was chosen. */
export class Rack {
  /** @param {import("../table/session.js").Session} session */
  constructor({ rules, code }) {
    const values = chipsFor(rules);
    const usual = values.find((value) => value >= Math.max(2500, cents(rules.game.minimum)));
    const kept = recall(`chip:${code}`, 0);
    /** In cents. */
    this.chosen = values.includes(kept) ? kept : (usual ?? values[values.length - 1]);
    const chips = values.map((value, place) => {
      const onchange = () => {
        this.chosen = value;
        remember(`chip:${code}`, value);
        sound("chip");
      };
      const radio = { type: "radio", name: "chip", checked: value === this.chosen, onchange };
      return h(
        "label",
        {},
        h("input", {
          ...radio,
          "aria-label": say("Chip of {amount}", { amount: short(value) }),
          "aria-keyshortcuts": place + 1,
        }),
        chip(value),
      );
    });
    this.element = h(
      "div",
      { class: "rack", role: "radiogroup", "aria-label": say("Chips") },
      chips,
    );
  }
}

/** @param {Api<"RuleSheet">} rules */
function chipsFor({ bets, game }) {
  const smallest = Math.min(...bets.map((bet) => cents(bet.minimum)));
  const least = Math.max(smallest, Math.floor(cents(game.minimum) / 25));
  const fitting = DENOMINATIONS.filter((value) => value >= least && value <= cents(game.maximum));
  return fitting.length > 0 ? fitting.slice(0, CHIPS_IN_THE_RACK) : [cents(game.minimum)];
}
