/** The server's audit of a record, and the roads of one of its shoes. */

import { api, Refusal } from "../api.js";
import { button, dataTable, fill, h, saveAs, set } from "../dom.js";
import { counted } from "../money.js";
import { KEY_TO_THE_ROADS, Scoreboard } from "../parts/roads.js";

/** @typedef {{content: BlobPart, options: Record<string, string>}} Asked */

const FAULTS_AT_FIRST = 20;
/** Refusals that say nothing of the record. The roads stay as they were, and it is sent again. */
const PASSING = ["unreachable", "limit", "too-fast"];
const RETRY_MILLISECONDS = 3000;

/** @param {number} value @param {number} decimals */
const figure = (value, decimals = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

export class Findings {
  board = new Scoreboard();
  audit = h("section", { id: "audit", class: "panel audit", "aria-label": "Audit", hidden: true });
  #tools = h("div", { class: "buttons shoes", hidden: true });
  #number = h("input", { inputmode: "numeric", "aria-label": "Shoe" });
  #outOf = h("span");
  #previous = button({ "aria-label": "Previous shoe" }, () => this.#turn(this.#shoe - 1), "‹");
  #next = button({ "aria-label": "Next shoe" }, () => this.#turn(this.#shoe + 1), "›");
  /** @type {Api<"AuditedRecord"> | null} */
  #shown = null;
  /** @type {Asked | null} */
  #asked = null;
  #busy = false;

  /** @param {(refusal: Refusal | null, audit?: Api<"Audit">) => void} settled Told how each request ended. */
  constructor(settled) {
    this.settled = settled;
    this.#number.addEventListener("change", () => this.#turn(Number(this.#number.value)));
    const save = () => saveAs(`shoe-${this.#shoe}.svg`, this.#shown?.svg ?? "");
    fill(
      this.#tools,
      this.#previous,
      h("span", {}, "Shoe"),
      this.#number,
      this.#outOf,
      this.#next,
      button({}, save, "Save SVG"),
    );
    this.board.tools.append(this.#tools);
    this.board.element.append(
      h("details", { class: "aside" }, h("summary", {}, "How to read them"), KEY_TO_THE_ROADS),
    );
    this.board.show(null);
  }

  get #shoe() {
    return this.#shown?.shoe ?? 0;
  }

  /** Quick taps make one request at a time, for the latest. @param {Asked | null} asked */
  async ask(asked) {
    this.#asked = asked;
    if (!asked) {
      this.#show(null);
      this.settled(null);
    }
    if (!asked || this.#busy) return;
    this.#busy = true;
    set(this.board.element, { "aria-busy": true });
    const query = new URLSearchParams(Object.entries(asked.options).filter(([, value]) => value));
    const answer = await api(`audit?${query}`, "POST", new Blob([asked.content])).catch(
      (error) => error,
    );
    this.#busy = false;
    set(this.board.element, { "aria-busy": false });
    if (this.#asked !== asked) {
      // Taps that come faster than the answers would otherwise never be drawn.
      const areTaps = this.#asked && !this.#asked.options.name && !asked.options.name;
      if (areTaps && !(answer instanceof Error)) this.#show(answer);
      await this.ask(this.#asked);
    } else if (answer instanceof Refusal && PASSING.includes(answer.code)) {
      this.settled(answer);
      setTimeout(() => this.#asked === asked && this.ask(asked), RETRY_MILLISECONDS);
    } else if (answer instanceof Refusal) {
      this.#show(null);
      this.settled(answer);
    } else if (answer instanceof Error) {
      throw answer;
    } else {
      this.#show(answer);
      this.settled(null, answer.audit);
    }
  }

  /** @param {number} shoe */
  #turn(shoe) {
    if (!this.#asked || !this.#shown) return;
    const wanted = Math.min(Math.max(Math.trunc(shoe) || this.#shoe, 1), this.#shown.audit.shoes);
    this.#asked.options.shoe = String(wanted);
    this.ask({ ...this.#asked });
  }

  /** @param {Api<"AuditedRecord"> | null} answer */
  #show(answer) {
    this.#shown = answer;
    this.board.show(answer?.roads ?? null);
    set(this.#tools, { hidden: !answer });
    set(this.audit, { hidden: !answer });
    if (!answer) return;
    const { audit, shoe } = answer;
    this.#number.value = String(shoe);
    fill(this.#outOf, `of ${figure(audit.shoes)}`);
    set(this.#previous, { "aria-disabled": shoe === 1 });
    set(this.#next, { "aria-disabled": shoe === audit.shoes });
    const isOurOwn = !this.#asked?.options.name;
    fill(
      this.audit,
      h("h2", {}, `Audit of ${counted(audit.coups, "coup")} in ${counted(audit.shoes, "shoe")}`),
      h("p", { class: audit.faults.length ? "loss" : "gain", role: "status" }, audit.headline),
      faultList(audit),
      !isOurOwn && h("p", { class: "aside" }, [...audit.reading, ...audit.checked].join(" ")),
      audit.statistics ? statistics(audit.statistics) : [],
    );
  }
}

/** @param {Api<"Audit">} audit */
function faultList({ faults, fault_counts }) {
  const items = faults.map(({ coup, place, message }) =>
    h("li", {}, h("b", {}, `Coup ${figure(coup)} (${place}): `), message),
  );
  const list = h("ol", { class: "faults" }, items.slice(0, FAULTS_AT_FIRST));
  const unsent = Object.values(fault_counts).reduce((sum, count) => sum + count, 0) - items.length;
  const showAll = () => {
    fill(list, items, unsent > 0 && h("li", {}, `The audit command lists ${figure(unsent)} more.`));
    more.remove();
  };
  const more = button({}, showAll, "Show more faults");
  return [items.length > 0 && list, items.length > FAULTS_AT_FIRST && more];
}

/** @param {Api<"Statistics">} statistics */
function statistics({ frequencies, streaks, verdict }) {
  return [
    h("p", {}, verdict.join(" ")),
    h(
      "div",
      { class: "side-by-side" },
      dataTable(
        "Counts against a fair shoe",
        ["Result", "Count", "Expected", "Usual range"],
        frequencies.map(({ name, count, expected, low, high }) => [
          name,
          figure(count),
          figure(expected, 1),
          `${figure(low)} to ${figure(high)}`,
        ]),
      ),
      dataTable(
        "Streaks against a fair shoe",
        ["Streaks of", "Count", "Expected"],
        streaks.map(({ length, count, expected }) => [length, figure(count), figure(expected, 1)]),
      ),
    ),
  ];
}
