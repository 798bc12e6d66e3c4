/** Takes a record that is pasted, chosen or dropped, with the options that settle doubts. */

import { button, fill, h, set } from "../dom.js";
import { field } from "../parts/forms.js";
import { toast } from "../parts/frame.js";
import { say } from "../text.js";
import { FirstRows } from "./first-rows.js";
import { keepRecord, keptRecord, LARGEST_MEGABYTES } from "./saved-results.js";

/** Each has its name, its label and an example. The server's refusals use the same labels. */
const OPTIONS = [
  ["codes", say("What its codes mean"), "0=player,1=banker,2=tie"],
  ["winner_column", say("The winner's column"), say("A name or a number")],
  ["player_column", say("Player's hand"), say("A column, or 2,3,4")],
  ["banker_column", say("Banker's hand"), say("A column, or 5,6,7")],
  ["columns", say("What columns hold"), "2=cards,3=winner"],
  ["shoes_by", say("What marks shoes"), "lines, blank-lines, columns, none"],
  [
    "order",
    say("The order of results"),
    say("{first}, {second} or {third}", { first: "across", second: "down", third: "reversed" }),
  ],
  ["sheet", say("One sheet, table or file"), say("All, unless named")],
  ["leftovers", say("What is left over"), say("{first} or {last}", { first: "ask", last: "skip" })],
  ["decks", say("Decks in a shoe"), "8"],
];
/** The menus over the columns say all that these can. */
const SINGLE_COLUMNS = { winner_column: "", player_column: "", banker_column: "" };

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
    h("input", {
      name,
      placeholder,
      maxlength: name === "columns" ? 2000 : 200,
      autocapitalize: "off",
    }),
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
  skip = button(
    { hidden: true },
    () => this.#readAgain({ leftovers: "skip" }),
    say("Go on without them"),
  );
  firstRows = new FirstRows((columns) => this.#readAgain({ ...SINGLE_COLUMNS, columns }));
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
      record?.name ??
        say("Text, CSV, xlsx, JSON, SQLite or zip, up to {size} MB.", { size: LARGEST_MEGABYTES }),
    );
    set(this.#forget, { hidden: !record });
    this.auditView.ask(record ?? null);
  }

  /** @param {Api<"FirstRows"> | null | undefined} firstRows */
  showFirstRows(firstRows) {
    set(this.skip, { hidden: true });
    this.firstRows.show(firstRows, this.#record?.options.columns ?? "");
  }

  /** Keeps the record, and focuses the menu or option that would settle a refusal. @param {import("../api.js").Refusal | null} refusal */
  async settle(refusal) {
    const named = refusal?.settings ?? [];
    set(this.skip, { hidden: !named.includes("leftovers") });
    const input = this.#inputs.find(({ name }) => name !== "leftovers" && named.includes(name));
    const menu = named.includes("codes") ? null : this.firstRows.menuInDoubt;
    if (menu) {
      menu.focus();
    } else if (input) {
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
    // What was said of one text's columns and leftovers would misread another without a word.
    if (isPasted && this.#text.value !== this.#pasted) {
      for (const name of ["columns", "leftovers"]) {
        if (given[name] === this.#record?.options[name]) given[name] = "";
      }
    }
    this.#open({ name, isPasted, content, options: { ...given, name, shoe: "1" } });
  }

  /** @param {Record<string, string>} changed Options to put over the record's own. */
  #readAgain(changed) {
    const record = this.#record;
    if (record) this.#open({ ...record, options: { ...record.options, ...changed, shoe: "1" } });
  }

  /** @param {import("./saved-results.js").Opened | undefined} record */
  #open(record) {
    this.#record = record;
    keepRecord(record);
    this.#fillIn();
    this.show();
  }

  get #pasted() {
    return this.#record?.isPasted ? new TextDecoder().decode(this.#record.content) : "";
  }

  #fillIn() {
    const record = this.#record;
    this.#text.value = this.#pasted;
    for (const input of this.#inputs) input.value = record?.options[input.name] ?? "";
    this.#options.open = this.#inputs.some(({ name, value }) => value && name !== "columns");
  }
}
