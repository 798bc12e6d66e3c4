/** Makes forms, and the controls in them. */

import { Refusal } from "../api.js";
import { fill, h, unlessBusy } from "../dom.js";
import { withPoint } from "../money.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {[string, string][]} Options Each value with its label. */

/** @param {string} label @param {HTMLElement} input */
export const field = (label, input) => h("label", { class: "field" }, h("span", {}, label), input);

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function tick(label, checked, change) {
  const input = h("input", { type: "checkbox", checked, onchange: () => change(input.checked) });
  return h("label", { class: "switch" }, input, label);
}

/** @param {Options} options @param {string} value @param {(value: string) => void} change */
export function menu(options, value, change) {
  const select = h("select", { onchange: () => change(select.value) });
  return offer(select, options, value);
}

/** Fills a menu. A value from the address stays, though it is not on offer. @param {HTMLSelectElement} select @param {Options} options @param {string} value */
export function offer(select, options, value) {
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  return fill(
    select,
    all.map(([each, label]) => h("option", { value: each, selected: each === value }, label)),
  );
}

/** @param {unknown} value @param {(value: string) => void} change @param {import("../dom.js").Attributes} attributes */
export function box(value, change, attributes = {}) {
  const plain = { autocapitalize: "off", autocomplete: "off", spellcheck: "false" };
  const oninput = () =>
    change(attributes.inputmode === "decimal" ? withPoint(input.value) : input.value);
  const input = h("input", { value: String(value ?? ""), oninput, ...plain, ...attributes });
  return input;
}

/**
 * Makes a form that shows the server's refusal in place, and is not sent twice at once.
 * @param {string} action
 * @param {() => Promise<unknown>} send
 * @param {Child[]} fields
 */
export function form(action, send, ...fields) {
  const fault = h("p", { class: "fault", role: "alert" });
  const submit = h("button", { class: "primary" }, action);
  /** @param {unknown} error */
  const refused = (error) => {
    if (!(error instanceof Refusal)) throw error;
    fill(fault, error.message);
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    unlessBusy(submit, () => send().catch(refused));
  };
  return h("form", { onsubmit }, fields, fault, submit);
}
