/** A view's settings. They live in the address, and each refusal is shown beside its field. */

import { fill, h, set } from "../dom.js";
import { withPoint } from "../money.js";
import { box, field, menu, offer, tick } from "../parts/forms.js";
import { here, showQuery } from "../places.js";
import { say } from "../text.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../parts/forms.js").Options} Options */

/** Gives controls a place for their fault. @param {string} path As the server names it. @param {(Child | Child[])[]} controls */
export const faultable = (path, ...controls) =>
  h("div", { "data-field": path }, ...controls, h("p", { class: "fault", id: `fault-${path}` }));

/** Makes a row of values, any of which can be on. @param {string} label @param {Options} options @param {string[]} chosen @param {(chosen: string[]) => void} change */
export function toggles(label, options, chosen, change) {
  const onchange = () => change(boxes.filter((each) => each.checked).map((each) => each.value));
  const boxes = options.map(([value]) =>
    h("input", { type: "checkbox", value, checked: chosen.includes(value), onchange }),
  );
  return h(
    "fieldset",
    { class: "toggles" },
    h("legend", {}, label),
    boxes.map((input, place) => h("label", {}, input, h("span", {}, options[place][1]))),
  );
}

/** Folds some fields away on a narrow screen, where they would push the answer out of sight. @param {string} title @param {Child[]} fields */
export function folded(title, fields) {
  const open = matchMedia("(width >= 1000px)").matches;
  return h("details", { open }, h("summary", {}, title), h("div", { class: "fields" }, fields));
}

export class LabForm {
  /** @type {((isTyping: boolean) => void)[]} */
  #watchers = [];
  /** @type {(() => void)[]} */
  #followers = [];
  /** @type {HTMLElement | undefined} */
  #root;
  #example;

  /** @param {Record<string, string>} example */
  constructor(example) {
    this.#example = example;
    this.values = { ...example, ...Object.fromEntries(new URLSearchParams(here().search)) };
  }

  get query() {
    const given = Object.entries(this.values).filter(
      ([name, value]) => value || this.#example[name],
    );
    return `?${new URLSearchParams(given)}`;
  }

  /** @param {string} name */
  get(name) {
    return this.values[name] ?? "";
  }

  /** Reads a setting that is a list, or else the example's. @param {string} name @returns {any[]} */
  list(name) {
    try {
      const list = JSON.parse(this.get(name));
      if (Array.isArray(list)) return list;
    } catch {
      // The server says that the address is damaged.
    }
    return JSON.parse(this.#example[name]);
  }

  /** @param {Record<string, string>} changes */
  set(changes, isTyping = false) {
    Object.assign(this.values, changes);
    this.#show();
    for (const watcher of this.#watchers) watcher(isTyping);
  }

  /** @param {(isTyping: boolean) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** Has something redrawn at the start, and at each change. @param {() => void} redraw */
  follow(redraw) {
    this.#followers.push(redraw);
  }

  /** @param {HTMLElement} root */
  open(root) {
    this.#root = root;
    this.#show();
  }

  #show() {
    for (const redraw of this.#followers) redraw();
    try {
      showQuery(this.query);
    } catch {
      // Safari allows only so many a minute. The next change catches up.
    }
  }

  /** @param {string} name @param {string} label @param {import("../dom.js").Attributes} [attributes] */
  text(name, label, attributes) {
    const input = box("", (value) => this.set({ [name]: value }, true), attributes);
    this.follow(() => {
      if (![input.value, withPoint(input.value)].includes(this.get(name)))
        input.value = this.get(name);
    });
    return faultable(name, field(label, input));
  }

  /** @param {string} name @param {string} label @param {() => Options} options They may follow other settings. */
  select(name, label, options) {
    const select = menu([], "", (value) => this.set({ [name]: value }));
    let offered = "";
    this.follow(() => {
      const now = JSON.stringify(options());
      if (now !== offered || select.value !== this.get(name))
        offer(select, options(), this.get(name));
      offered = now;
    });
    return faultable(name, field(label, select));
  }

  /** @param {string} name @param {string} label */
  check(name, label) {
    return tick(label, Boolean(this.get(name)), (on) => this.set({ [name]: on ? "yes" : "" }));
  }

  /** @template {HTMLElement} E @param {() => unknown} isShown @param {E} element */
  when(isShown, element) {
    this.follow(() => set(element, { hidden: !isShown() }));
    return element;
  }

  /**
   * Clears any fault, and shows this one at the nearest field to its path.
   * @param {Api<"LabRefusal"> | null} refusal
   * @returns {HTMLElement | undefined} The place, if it found one.
   */
  showFault(refusal) {
    /** @type {HTMLElement[]} */
    const places = [...(this.#root?.querySelectorAll("div[data-field]") ?? [])].filter(
      (each) => each instanceof HTMLElement,
    );
    const blamed = places.findLast(
      (each) => refusal?.field.startsWith(each.dataset.field ?? "") && !each.closest("[hidden]"),
    );
    for (const place of places) {
      const fault = place.lastElementChild;
      if (fault) fill(fault, place === blamed && refusal?.message);
      const control = place.querySelector(":scope > label > :is(input, select)");
      const marks = { "aria-invalid": place === blamed, "aria-describedby": fault?.id };
      if (control instanceof HTMLElement) set(control, marks);
    }
    blamed?.closest("details")?.toggleAttribute("open", true);
    return blamed;
  }
}

/** @param {Api<"LabChoices">} choices @returns {Options} */
export const tableOptions = ({ tables }) =>
  Object.entries(tables).map(([name, { title }]) => [name, title]);

/** Lists a table's own bets, and then those that any can offer. @param {Api<"LabChoices">} choices @param {string} table @returns {Options} */
export function betOptions({ tables, bets, pay_lines }, table) {
  const names = new Set([...(tables[table]?.bets ?? []), ...Object.keys(pay_lines)]);
  return [...names].map((name) => [name, bets[name]]);
}

/** Adds, after the three main bets, the two that go by the last coup. @param {Options} bets @returns {Options} */
export const withLastHands = (bets) =>
  bets.toSpliced(3, 0, ["follow", say("The last winner")], ["against", say("The last loser")]);

/** @param {number} most @param {string} usual The label of the empty choice. @returns {Options} */
export const deckOptions = (most, usual) => [
  ["", usual],
  ...Array.from(
    { length: most },
    (_, n) => /** @type {[string, string]} */ ([`${n + 1}`, `${n + 1}`]),
  ),
];
