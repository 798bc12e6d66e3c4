/** Plays a strategy at the table, for as long as the player only watches. */

import { api } from "../api.js";
import { button, fill, h } from "../dom.js";
import { withLastHands } from "../lab/settings.js";
import { cents } from "../money.js";
import { Pace } from "../pace.js";
import { box, field, form, menu } from "../parts/forms.js";
import { report, showDialog, toast } from "../parts/frame.js";
import { recall, remember } from "../storage.js";
import { settingSwitch } from "../table/dialogs.js";
import { paragraph, say, sayPlural, signed } from "../text.js";

const FROM_THE_LAB = "own";
/** The press that stops it, even a double one, must not land on the felt. */
const COVERED_MILLISECONDS = 500;
const READING_MILLISECONDS = 1500;

export class Autoplay {
  /** @type {AbortController | null} */
  #running = null;
  #atRest = () => {};
  #turnAtRest = 0;
  #soFar = "";
  #session;
  #betting;

  /** @param {import("../table/session.js").Session} session @param {import("./betting.js").Betting} betting */
  constructor(session, betting) {
    this.#session = session;
    this.#betting = betting;
  }

  get isRunning() {
    return this.#running !== null;
  }

  /** Notes that all has been shown up to the betting of this turn. @param {number} turn */
  rest(turn) {
    this.#turnAtRest = turn;
    this.#atRest();
  }

  /** @param {string} why */
  stop(why) {
    if (!this.#running) return;
    this.#running.abort();
    this.#running = null;
    this.#atRest();
    toast(paragraph(say("Autoplay has ended."), why, this.#soFar), { stays: true });
  }

  /** Asks what to play, and then plays it. */
  async offer() {
    /** @type {Api<"LabChoices"> | undefined} */
    const choices = await api("lab").catch(report);
    if (!choices) return;
    const { rules, connection } = this.#session;
    const usual = { system: "martingale", bet: "banker", unit: "10", coups: "20" };
    const limits = { stop_win: "", stop_loss: "", table_max: "" };
    /** @type {Api<"AutoplayPlan">} */
    const plan = { ...usual, ...limits, ...recall("autoplay", {}) };
    const own = typeof plan.system === "object" && plan.system;
    /** @type {import("../parts/forms.js").Options} */
    const systems = Object.entries(choices.strategies);
    if (own) systems.unshift([FROM_THE_LAB, say("Your strategy from the Lab")]);
    const system = menu(systems, own ? FROM_THE_LAB : String(plan.system), (name) => {
      plan.system = own && name === FROM_THE_LAB ? own : name;
    });
    const bets = withLastHands(rules.bets.map(({ name, title }) => [name, title]));
    /** @param {"coups" | "unit" | keyof limits} name @param {string} label */
    const typed = (name, label) =>
      field(
        label,
        box(plan[name], (text) => Object.assign(plan, { [name]: text }), { inputmode: "decimal" }),
      );
    const start = async () => {
      const first = await connection.autoplay(plan);
      remember("autoplay", plan);
      if (!dialog.open) return;
      dialog.close();
      this.#play(first);
    };
    const dialog = showDialog(
      say("Autoplay"),
      form(
        say("Start"),
        start,
        field(say("Strategy"), system),
        h(
          "div",
          { class: "fields" },
          field(
            say("Default bet"),
            menu(bets, plan.bet, (bet) => Object.assign(plan, { bet })),
          ),
          typed("unit", say("Unit")),
          typed("stop_win", say("Stop-win, in chips")),
          typed("stop_loss", say("Stop-loss, in chips")),
          typed("table_max", say("Largest stake")),
          typed("coups", say("Coups to play")),
        ),
        settingSwitch("quick"),
        h(
          "p",
          { class: "aside" },
          say("It plays with your own chips. No strategy changes the house edge."),
        ),
      ),
    );
  }

  /** @param {Api<"NextStakes">} first */
  async #play(first) {
    this.#running = new AbortController();
    const { signal } = this.#running;
    const line = this.#cover(signal);
    /** @type {Api<"NextStakes"> | undefined} */
    let next = first;
    while (next && !signal.aborted) {
      const { stakes, words, turn, played, net } = next;
      this.#soFar = sayPlural("{count} coup played: {net}.", "{count} coups played: {net}.", {
        count: played,
        net: signed(cents(net)),
      });
      if (!stakes) return this.stop(words);
      fill(line, h("b", {}, words), h("small", {}, this.#soFar));
      await new Pace().wait(READING_MILLISECONDS);
      if (!(await this.#betting.playRound(stakes, turn, signal))) break;
      while (this.#turnAtRest <= turn && !signal.aborted) await this.#nextRest();
      if (!signal.aborted) next = await this.#session.connection.autoplay().catch(() => undefined);
    }
    if (!signal.aborted) this.stop(say("The table did not take its bet."));
  }

  #nextRest() {
    return new Promise((resolve) => {
      this.#atRest = () => resolve(null);
    });
  }

  /** Covers the table, and stops at any sign that the player has moved or gone. Gives the line for news. @param {AbortSignal} signal */
  #cover(signal) {
    const stop = () => this.stop("");
    const line = h("p", { role: "status" });
    const banner = h("div", { class: "panel" }, line, button({}, stop, say("Stop")));
    const cover = h("div", { class: "autoplay" }, banner);
    document.body.append(cover);
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      event.stopImmediatePropagation();
      stop();
    };
    addEventListener("pointerdown", stop, { signal, capture: true });
    addEventListener("keydown", onKey, { signal, capture: true });
    const whenHidden = () => document.hidden && this.stop(say("The tab was hidden."));
    document.addEventListener("visibilitychange", whenHidden, { signal });
    signal.addEventListener("abort", () => {
      banner.remove();
      setTimeout(() => cover.remove(), COVERED_MILLISECONDS);
    });
    whenHidden();
    return line;
  }
}
