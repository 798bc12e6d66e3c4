import { arrange, fill, h } from "../dom.js";
import { paragraph, say } from "../text.js";

/** @typedef {{key: string, text: string, kind: string}} LogLine */

/** The cloth has room for this much. The log has it all. */
const LONGEST_LINE = 100;

/** Shows what the dealer says: as a line on the cloth, and in a log that screen readers follow. */
export class Narrator {
  line = h("p", { class: "dealer-line", "aria-hidden": true });
  #log = h("div", {
    class: "log",
    role: "log",
    tabindex: 0,
    "aria-label": say("What the dealer has said"),
  });
  /** @type {Map<string, HTMLElement>} */
  #logged = new Map();
  #spoken = h("p", { class: "unseen", role: "status" });

  /** @param {string} title */
  constructor(title) {
    new ResizeObserver(() => this.#follow()).observe(this.#log);
    this.panel = h("section", { class: "panel talk" }, h("h2", {}, title), this.#log, this.#spoken);
  }

  /** Puts as many of the last sentences as fit on the cloth. @param {readonly string[]} sentences */
  showLine(sentences) {
    const fitting = sentences.filter(
      (_, from) => paragraph(...sentences.slice(from)).length <= LONGEST_LINE,
    );
    fill(this.line, paragraph(...fitting) || sentences.at(-1));
  }

  /** Updates the log. Lines already there are left in place, or a screen reader would read them again. @param {LogLine[]} lines */
  showLog(lines) {
    const before = this.#logged;
    this.#logged = new Map(
      lines.map(({ key, text, kind }) => [key, before.get(key) ?? h("p", { class: kind }, text)]),
    );
    arrange(this.#log, [...this.#logged.values()]);
    this.#follow();
  }

  /** Keeps the latest line in sight, unless somebody is reading back. */
  #follow() {
    const isRead =
      this.#log.matches(":focus") || (matchMedia("(hover)").matches && this.#log.matches(":hover"));
    if (!isRead) this.#log.scrollTop = this.#log.scrollHeight;
  }

  /** Tells screen readers alone what the eye gets from the cloth. @param {string} text */
  tellScreenReader(text) {
    if (text !== this.#spoken.textContent) fill(this.#spoken, text);
  }
}
