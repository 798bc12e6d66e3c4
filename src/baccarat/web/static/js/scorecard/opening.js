/** Takes a record that is pasted, chosen or dropped, with the options that settle doubts. */

import { button, fill, h, set } from "../dom.js";
import { field, toast } from "../parts/frame.js";
import { keepRecord, keptRecord } from "./keeping.js";

const PASTED = "The pasted text";
const LARGEST_MEGABYTES = 8;
const OPTIONS = [
  ["codes", "What its codes mean", "0=player,1=banker,2=tie"],
  ["winner_column", "The winner's column", "A name or a number"],
  ["player_column", "Player's hand", "A column, or 2,3,4"],
  ["banker_column", "Banker's hand", "A column, or 5,6,7"],
  ["shoes_by", "What marks shoes", "lines, blank-lines, columns, none"],
  ["order", "The order of results", "across, down or reversed"],
  ["sheet", "One sheet", "All, unless named"],
  ["decks", "Decks in a shoe", "8"],
];

export class Opener {
  /** @type {import("./keeping.js").Opened | undefined} */
  #record;
  #text = h("textarea", {
    rows: 5,
    spellcheck: "false",
    placeholder: "BPPBT…, or spreadsheet rows",
  });
  #file = h("input", {
    type: "file",
    class: "unseen",
    onchange: () => this.openFile(this.#file.files?.[0]),
  });
  #inputs = OPTIONS.map(([name, , placeholder]) =>
    h("input", { name, placeholder, maxlength: 200, autocapitalize: "off" }),
  );
  #options = h(
    "details",
    {},
    h("summary", {}, "Reading options"),
    h(
      "div",
      { class: "options" },
      OPTIONS.map(([name, label], place) =>
        field(`${label} (--${name.replace("_", "-")})`, this.#inputs[place]),
      ),
    ),
  );
  #forget = button({ class: "quiet" }, () => this.#open(undefined), "Forget it");
  #name = h("span", { class: "aside" });
  element = h(
    "form",
    { class: "opener", onsubmit: (/** @type {Event} */ event) => this.#submit(event) },
    field("Paste a record", this.#text),
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "primary" }, "Read it"),
      h("label", { class: "button" }, "Choose a file…", this.#file),
    ),
    h("div", { class: "buttons" }, this.#name, this.#forget),
    this.#options,
  );

  /** @param {import("./findings.js").Findings} findings */
  constructor(findings) {
    this.findings = findings;
  }

  async restore() {
    this.#record = await keptRecord();
    this.#fillIn();
  }

  show() {
    const record = this.#record;
    fill(this.#name, record?.name ?? `Text, CSV, xlsx or JSON, up to ${LARGEST_MEGABYTES} MB.`);
    set(this.#forget, { hidden: !record });
    this.findings.ask(record ?? null);
  }

  /** @param {string | null} refusal */
  async settle(refusal) {
    const input = this.#inputs.find(({ name }) => refusal?.includes(`--${name.replace("_", "-")}`));
    if (input) {
      this.#options.open = true;
      input.focus();
    }
    if (!(await keepRecord(this.#record)))
      toast("This browser will not keep the record through a reload.");
  }

  /** @param {File | undefined} file */
  async openFile(file) {
    if (!file) return;
    if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
      toast(`${file.name} is over ${LARGEST_MEGABYTES} MB. The audit command reads larger files.`);
    } else {
      const content = await file.arrayBuffer().catch(() => toast(`${file.name} cannot be read.`));
      if (content)
        this.#open({ name: file.name, content, options: { name: file.name, shoe: "1" } });
    }
    this.#file.value = "";
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    const isPasted =
      this.#text.value.trim() !== "" || !this.#record || this.#record.name === PASTED;
    const { name, content } =
      !isPasted && this.#record
        ? this.#record
        : { name: PASTED, content: new TextEncoder().encode(this.#text.value).buffer };
    const given = Object.fromEntries(this.#inputs.map((input) => [input.name, input.value.trim()]));
    this.#open({ name, content, options: { ...given, name, shoe: "1" } });
  }

  /** @param {import("./keeping.js").Opened | undefined} record */
  #open(record) {
    this.#record = record;
    keepRecord(record);
    this.#fillIn();
    this.show();
  }

  #fillIn() {
    const record = this.#record;
    this.#text.value = record?.name === PASTED ? new TextDecoder().decode(record.content) : "";
    for (const input of this.#inputs) input.value = record?.options[input.name] ?? "";
    this.#options.open = this.#inputs.some((input) => input.value);
  }
}
