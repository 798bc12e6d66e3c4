/** Shows the server's audit of a record, and the roads of one of its shoes. */

import { api, Refusal } from "../api.js";
import { button, dataTable, fill, h, saveAs, set } from "../dom.js";
import { KEY_TO_THE_ROADS, Scoreboard } from "../parts/roads.js";
import { decimals, number, paragraph, say, sayPlural } from "../text.js";

/** @typedef {{content: BlobPart, options: Record<string, string>}} Asked */

const FAULTS_AT_FIRST = 20;
const RETRY_MILLISECONDS = 3000;

export class AuditView {
  scoreboard = new Scoreboard();
  audit = h("section", {
    id: "audit",
    class: "panel audit",
    "aria-label": say("Audit"),
    hidden: true,
  });
  #tools = h("div", { class: "buttons shoes", hidden: true });
  #number = h("input", { inputmode: "numeric", "aria-label": say("Shoe") });
  #shoes = h("span");
  #previous = button({ "aria-label": say("Previous shoe") }, () => this.#turn(this.#shoe - 1), "‹");
  #next = button({ "aria-label": say("Next shoe") }, () => this.#turn(this.#shoe + 1), "›");
  /** @type {Api<"AuditedRecord"> | null} */
  #shown = null;
  /** @type {Asked | null} */
  #asked = null;
  #busy = false;

  /** @param {(refusal: Refusal | null, answer?: Api<"AuditedRecord">) => void} settled Told how each request ended. */
  constructor(settled) {
    this.settled = settled;
    this.#number.addEventListener("change", () => this.#turn(Number(this.#number.value)));
    const save = () => saveAs(`shoe-${this.#shoe}.svg`, this.#shown?.svg ?? "");
    fill(
      this.#tools,
      this.#previous,
      say("Shoe {shoe} of {shoes}", { shoe: this.#number, shoes: this.#shoes }),
      this.#next,
      button({}, save, say("Save SVG")),
    );
    this.scoreboard.tools.append(this.#tools);
    this.scoreboard.element.append(
      h("details", { class: "aside" }, h("summary", {}, say("How to read them")), KEY_TO_THE_ROADS),
    );
    this.scoreboard.show(null);
  }

  get #shoe() {
    return this.#shown?.shoe ?? 0;
  }

  /** Has a record audited, and shows it. Quick taps make one request at a time, for the latest. @param {Asked | null} asked */
  async ask(asked) {
    this.#asked = asked;
    if (!asked) {
      this.#show(null);
      this.settled(null);
    }
    if (!asked || this.#busy) return;
    this.#busy = true;
    set(this.scoreboard.element, { "aria-busy": true });
    const query = new URLSearchParams(Object.entries(asked.options).filter(([, value]) => value));
    const answer = await api(`audit?${query}`, "POST", new Blob([asked.content])).catch(
      (error) => error,
    );
    this.#busy = false;
    set(this.scoreboard.element, { "aria-busy": false });
    if (this.#asked !== asked) {
      // Taps that come faster than the answers would otherwise never be drawn.
      const areTaps = this.#asked && !this.#asked.options.name && !asked.options.name;
      if (areTaps && !(answer instanceof Error)) this.#show(answer);
      await this.ask(this.#asked);
    } else if (answer instanceof Refusal && answer.isPassing) {
      // The roads stay as they were.
      this.settled(answer);
      setTimeout(() => this.#asked === asked && this.ask(asked), RETRY_MILLISECONDS);
    } else if (answer instanceof Refusal) {
      this.#show(null);
      this.settled(answer);
    } else if (answer instanceof Error) {
      throw answer;
    } else {
      this.#show(answer);
      this.settled(null, answer);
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
    this.scoreboard.show(answer?.roads ?? null);
    set(this.#tools, { hidden: !answer });
    set(this.audit, { hidden: !answer });
    if (!answer) return;
    const { audit, shoe } = answer;
    this.#number.value = String(shoe);
    fill(this.#shoes, number(audit.shoes));
    set(this.#previous, { "aria-disabled": shoe === 1 });
    set(this.#next, { "aria-disabled": shoe === audit.shoes });
    const isOurOwn = !this.#asked?.options.name;
    const shoes = sayPlural("{count} shoe", "{count} shoes", { count: audit.shoes });
    const title = sayPlural(
      "Audit of {count} coup in {shoes}",
      "Audit of {count} coups in {shoes}",
      { count: audit.coups, shoes },
    );
    fill(
      this.audit,
      h("h2", {}, title),
      !isOurOwn && h("p", {}, paragraph(...audit.checked)),
      h("p", { class: audit.faults.length ? "loss" : "gain", role: "status" }, audit.headline),
      faultList(audit),
      !isOurOwn && h("p", { class: "aside" }, paragraph(...audit.reading)),
      audit.statistics ? statistics(audit.statistics) : [],
    );
  }
}

/** @param {Api<"Audit">} audit */
function faultList({ faults, fault_counts }) {
  const items = faults.map(({ label, place, message }) =>
    h("li", {}, h("b", {}, say("{coup} ({place}):", { coup: label, place })), " ", message),
  );
  const list = h("ol", { class: "faults" }, items.slice(0, FAULTS_AT_FIRST));
  const unsent = Object.values(fault_counts).reduce((sum, count) => sum + count, 0) - items.length;
  const showAll = () => {
    const rest = sayPlural(
      "The audit command lists {count} more.",
      "The audit command lists {count} more.",
      { count: unsent },
    );
    fill(list, items, unsent > 0 && h("li", {}, rest));
    more.remove();
  };
  const more = button({}, showAll, say("Show more faults"));
  return [items.length > 0 && list, items.length > FAULTS_AT_FIRST && more];
}

/** @param {Api<"Statistics">} statistics */
function statistics({ frequencies, streaks, verdict }) {
  return [
    h("p", {}, paragraph(...verdict)),
    h(
      "div",
      { class: "side-by-side" },
      dataTable(
        say("Counts against a fair shoe"),
        [say("Result"), say("Count"), say("Expected"), say("Usual range")],
        frequencies.map(({ name, count, expected, low, high }) => [
          name,
          number(count),
          number(expected, decimals(1)),
          say("{low} to {high}", { low: number(low), high: number(high) }),
        ]),
      ),
      dataTable(
        say("Streaks against a fair shoe"),
        [say("Streaks of"), say("Count"), say("Expected")],
        streaks.map(({ length, count, expected }) => [
          length,
          number(count),
          number(expected, decimals(1)),
        ]),
      ),
    ),
  ];
}
