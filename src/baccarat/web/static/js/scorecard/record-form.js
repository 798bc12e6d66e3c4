/** Takes a record that is pasted, chosen or dropped, with the options that settle doubts. */

import { button, fill, h, set } from "../dom.js";
import { field, toast } from "../parts/frame.js";
import { say } from "../text.js";
import { keepRecord, keptRecord } from "./saved-results.js";

const LARGEST_MEGABYTES = 8;
/** Each has its name, its label and an example. The server's refusals use the same labels. */
const OPTIONS = [
  ["codes", say("What its codes mean"), "0=player,1=banker,2=tie"],
  ["winner_column", say("The winner's column"), say("A name or a number")],
  ["player_column", say("Player's hand"), say("A column, or 2,3,4")],
  ["banker_column", say("Banker's hand"), say("A column, or 5,6,7")],
  ["shoes_by", say("What marks shoes"), "lines, blank-lines, columns, none"],
  [
    "order",
    say("The order of results"),
    say("{first}, {second} or {third}", { first: "across", second: "down", third: "reversed" }),
  ],
  ["sheet", say("One sheet"), say("All, unless named")],
  ["decks", say("Decks in a shoe"), "8"],
];

export class RecordForm {
  /** @type {import("./saved-results.js").Opened | undefined} */
  #record;
  #text = h("textarea", {
    rows: 5,
    spellcheck: "false",
    placeholder: say("{example}…, or spreadsheet rows", { example: "BPPBT" }),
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
    h("summary", {}, say("Reading options")),
    h(
      "div",
      { class: "options" },
      OPTIONS.map(([, label], place) => field(label, this.#inputs[place])),
    ),
  );
  #forget = button({ class: "quiet" }, () => this.#open(undefined), say("Forget it"));
  #name = h("span", { class: "aside" });
  element = h(
    "form",
    { class: "record-form", onsubmit: (/** @type {Event} */ event) => this.#submit(event) },
    field(say("Paste a record"), this.#text),
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "primary" }, say("Read it")),
      h("label", { class: "button" }, say("Choose a file…"), this.#file),
    ),
    h("div", { class: "buttons" }, this.#name, this.#forget),
    this.#options,
  );

  /** @param {import("./audit-view.js").AuditView} auditView */
  constructor(auditView) {
    this.auditView = auditView;
  }

  async restore() {
    this.#record = await keptRecord();
    this.#fillIn();
  }

  show() {
    const record = this.#record;
    fill(
      this.#name,
      record?.name ?? say("Text, CSV, xlsx or JSON, up to {size} MB.", { size: LARGEST_MEGABYTES }),
    );
    set(this.#forget, { hidden: !record });
    this.auditView.ask(record ?? null);
  }

  /** Keeps the record, and focuses the first option that a refusal names. @param {import("../api.js").Refusal | null} refusal */
  async settle(refusal) {
    const input = this.#inputs.find(({ name }) => refusal?.settings.includes(name));
    if (input) {
      this.#options.open = true;
      input.focus();
    }
    if (!(await keepRecord(this.#record)))
      toast(say("This browser will not keep the record through a reload."));
  }

  /** @param {File | undefined} file */
  async openFile(file) {
    if (!file) return;
    const { name } = file;
    if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
      toast(
        say("{name} is over {size} MB. The audit command reads larger files.", {
          name,
          size: LARGEST_MEGABYTES,
        }),
      );
    } else {
      const content = await file
        .arrayBuffer()
        .catch(() => toast(say("{name} cannot be read.", { name })));
      if (content) this.#open({ name, content, options: { name, shoe: "1" } });
    }
    this.#file.value = "";
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    const isPasted = this.#text.value.trim() !== "" || !this.#record || this.#record.isPasted;
    const { name, content } =
      !isPasted && this.#record
        ? this.#record
        : {
            name: say("The pasted text"),
            content: new TextEncoder().encode(this.#text.value).buffer,
          };
    const given = Object.fromEntries(this.#inputs.map((input) => [input.name, input.value.trim()]));
    this.#open({ name, isPasted, content, options: { ...given, name, shoe: "1" } });
  }

  /** @param {import("./saved-results.js").Opened | undefined} record */
  #open(record) {
    this.#record = record;
    keepRecord(record);
    this.#fillIn();
    this.show();
  }

  #fillIn() {
    const record = this.#record;
    this.#text.value = record?.isPasted ? new TextDecoder().decode(record.content) : "";
    for (const input of this.#inputs) input.value = record?.options[input.name] ?? "";
    this.#options.open = this.#inputs.some((input) => input.value);
  }
}
