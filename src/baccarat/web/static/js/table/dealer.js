import { fill, h } from "../dom.js";

const MOST_LINES_KEPT = 120;
/** The cloth has room for this much. The log has it all. */
const LONGEST_LINE = 100;

/** The narrator's voice: a line on the cloth, and a log that screen readers follow. */
export class Dealer {
  line = h("p", { class: "dealer-line", "aria-hidden": true });
  #log = h("div", {
    class: "log",
    role: "log",
    tabindex: 0,
    "aria-label": "What the dealer has said",
  });
  #whisper = h("p", { class: "unseen", role: "status" });

  /** @param {string} title */
  constructor(title) {
    new ResizeObserver(() => this.#follow()).observe(this.#log);
    this.panel = h(
      "section",
      { class: "panel talk" },
      h("h2", {}, title),
      this.#log,
      this.#whisper,
    );
  }

  /** @param {readonly string[]} sentences */
  say(sentences) {
    if (sentences.length === 0) return;
    const fitting = sentences.filter(
      (_, from) => sentences.slice(from).join(" ").length <= LONGEST_LINE,
    );
    fill(this.line, fitting.join(" ") || sentences.at(-1));
    this.note(sentences);
  }

  /** For the log alone. @param {readonly string[]} sentences */
  note(sentences, kind = "") {
    const log = this.#log;
    log.append(...sentences.map((sentence) => h("p", { class: kind }, sentence)));
    while (log.childElementCount > MOST_LINES_KEPT) log.firstElementChild?.remove();
    this.#follow();
  }

  /** Keeps the latest line in sight, unless somebody is reading back. */
  #follow() {
    const isRead =
      this.#log.matches(":focus") || (matchMedia("(hover)").matches && this.#log.matches(":hover"));
    if (!isRead) this.#log.scrollTop = this.#log.scrollHeight;
  }

  /** For screen readers alone: what the eye gets from the cloth. @param {string} text */
  whisper(text) {
    fill(this.#whisper, text);
  }
}
