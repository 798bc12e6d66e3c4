/** Draws what every page has: its bar, its dialogs, and a way to report a refusal. */

import { Refusal } from "../api.js";
import { button, fill, h, set } from "../dom.js";
import { linkTo, startAfresh } from "../places.js";
import { remember } from "../storage.js";
import { language, offered, say } from "../text.js";

/** @typedef {import("../dom.js").Child} Child */

const toasts = h("div", { class: "toasts", role: "alert" });

/**
 * @param {{title: string, kind: string, middle?: Child, links?: Child[], help?: () => void}} page
 * @param {Child[]} content
 */
export function showPage({ title, kind, middle, links = [], help }, ...content) {
  document.title = say("{title} · Baccarat", { title });
  if (top) top.document.title = document.title;
  document.body.className = kind;
  const nav = h("nav", { id: "menu", "aria-label": say("Main") }, links, languageMenu());
  /** @param {boolean} open */
  const unfold = (open) => set(menu, { "aria-expanded": open });
  // A menu that was opened while the page was loading stays open.
  const isOpen = document.querySelector(".bar .menu")?.ariaExpanded === "true";
  const menu = button(
    { class: "menu", "aria-expanded": isOpen, "aria-controls": "menu" },
    () => unfold(menu.ariaExpanded !== "true"),
    say("Menu"),
  );
  document.addEventListener("click", (event) => event.target !== menu && unfold(false));
  document.addEventListener("keydown", (event) => event.key === "Escape" && unfold(false));
  const icon = h("img", { src: new URL("../../images/icon.svg", import.meta.url), alt: "" });
  const brand = h(
    "a",
    { class: "brand", ...linkTo("/"), "aria-label": say("Baccarat lobby") },
    icon,
    h("span", {}, say("Baccarat")),
  );
  const bar = h(
    "header",
    { class: "bar" },
    brand,
    h("div", { class: "middle" }, middle),
    help &&
      button(
        { class: "help", "aria-label": say("Rule chart and glossary"), "aria-keyshortcuts": "?" },
        help,
        "?",
      ),
    menu,
    nav,
  );
  fill(document.body, bar, h("main", {}, content), toasts);
}

/** Offers each language under its own name. The choice outlasts the browser's own. */
function languageMenu() {
  const onchange = () => {
    remember("language", choice.value);
    location.reload();
  };
  const options = Object.entries(offered).map(([tag, name]) =>
    h("option", { value: tag, lang: tag, selected: tag === language }, name),
  );
  const choice = h(
    "select",
    { class: "language", "aria-label": say("Language"), onchange },
    options,
  );
  return choice;
}

/** Shows a page that is one small panel. @param {{title: string, kind?: string}} notice @param {Child[]} content */
export function showNotice({ title, kind = "" }, ...content) {
  const panel = h("section", { class: `panel notice ${kind}` }, content);
  showPage({ title, kind: "notice-page" }, panel);
}

/** Keeps the back button from bringing back a page that is out of date. */
export function reloadOnReturn() {
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

/** Shows a note for some seconds, or else until the next press. @param {string} text */
export function toast(text, { stays = false } = {}) {
  const note = h("p", {}, text);
  fill(toasts, note);
  const remove = () => note.remove();
  const waitForAPress = () => addEventListener("click", remove, { once: true });
  setTimeout(stays ? waitForAPress : remove, 5000);
}

export const clearToast = () => fill(toasts);

/** Shows a refusal. Anything else is a fault, and stays one. @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  toast(error.message);
}

/** @type {Record<string, string>} */
const FAILURES = {
  "not-signed-in": say("This is a private room"),
  "no-such-table": say("No table here"),
  "kept-out": say("This table is closed to you"),
  "table-in-use": say("This table is in use"),
};

/** @param {unknown} error */
export function failurePage(error) {
  if (!(error instanceof Refusal)) throw error;
  const title = FAILURES[error.code] ?? say("Not just now");
  showNotice(
    { title },
    h("h1", {}, title),
    h("p", {}, error.message),
    error.code !== "not-signed-in" &&
      h(
        "div",
        { class: "buttons" },
        error.code !== "no-such-table" &&
          button({ class: "primary" }, startAfresh, say("Try again")),
        h("a", { class: "button", ...linkTo("/") }, say("To the lobby")),
      ),
  );
}

/** @param {string} title @param {(Child | Child[])[]} content */
export function showDialog(title, ...content) {
  const dialog = h("dialog", { class: "panel", "aria-labelledby": "dialog-title" });
  const close = button({ class: "close", "aria-label": say("Close") }, () => dialog.close(), "×");
  fill(
    dialog,
    h("div", { class: "title" }, h("h2", { id: "dialog-title" }, title), close),
    ...content,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
