/** Draws the parts of an answer. Each keeps its controls as it is redrawn, and so the focus. */

import { arrange, button, fill, h, set } from "../dom.js";
import { PlayChart } from "./play-chart.js";
import { Plot } from "./plot.js";

/** @typedef {(changes: Record<string, string>) => void} Change */
/** @typedef {{element: HTMLElement, show: (part: any) => void}} Widget */

export class Parts {
  element = h("div", { class: "parts" });
  /** @type {{kind: string, widget: Widget}[]} */
  #drawn = [];
  #change;

  /** @param {Change} change */
  constructor(change) {
    this.#change = change;
  }

  /** @param {Api<"LabPanel">["parts"]} parts */
  show(parts) {
    this.#drawn = parts.map((part, place) => {
      const { kind } = part;
      const kept = this.#drawn[place];
      const widget = kept?.kind === kind ? kept.widget : new WIDGETS[kind](this.#change);
      widget.show(part);
      return { kind, widget };
    });
    arrange(
      this.element,
      this.#drawn.map(({ widget }) => widget.element),
    );
  }
}

class Prose {
  element = h("p");

  /** @param {Api<"Prose">} prose */
  show({ text, is_aside }) {
    set(fill(this.element, text), { class: is_aside ? "aside" : null });
  }
}

class Tiles {
  element = h("dl", { class: "tiles" });

  /** @param {Api<"Tiles">} tiles */
  show({ figures }) {
    const tiles = figures.map(([label, value]) =>
      h("div", {}, h("dt", {}, label), h("dd", {}, value || "–")),
    );
    fill(this.element, tiles);
  }
}

class Row {
  element = h("tr");
  below = h("tr", { class: "opened" });
  /** @type {Record<string, string>} */
  #sets = {};
  #name = h("th", { scope: "row" });
  #press;
  #parts;

  /** @param {Change} change */
  constructor(change) {
    this.#press = button({}, () => change(this.#sets));
    this.#parts = new Parts(change);
  }

  /** @param {Api<"FigureRow">} row @returns {HTMLElement[]} */
  show({ cells: [name, ...cells], sets, opened }) {
    this.#sets = sets ?? {};
    const isOpen = Boolean(opened?.length);
    if (!sets) fill(this.#name, name);
    else arrange(this.#name, [set(fill(this.#press, name), { "aria-expanded": opened && isOpen })]);
    arrange(this.element, [this.#name, ...cells.map((cell) => h("td", {}, cell))]);
    this.#parts.show(opened ?? []);
    const cell = this.#parts.element.parentElement ?? h("td", {}, this.#parts.element);
    arrange(this.below, [set(cell, { colspan: 1 + cells.length })]);
    return isOpen ? [this.element, this.below] : [this.element];
  }
}

class FigureTable {
  #head = h("tr");
  #body = h("tbody");
  element = h(
    "div",
    { class: "scrolls", tabindex: 0, role: "group" },
    h("table", {}, h("thead", {}, this.#head), this.#body),
  );
  /** @type {Row[]} */
  #rows = [];
  #change;

  /** @param {Change} change */
  constructor(change) {
    this.#change = change;
  }

  /** @param {Api<"FigureTable">} table */
  show({ label, headings, rows }) {
    set(this.element, { "aria-label": label });
    fill(
      this.#head,
      headings.map((heading) => h("th", { scope: "col" }, heading)),
    );
    this.#rows = rows.map((_, place) => this.#rows[place] ?? new Row(this.#change));
    arrange(
      this.#body,
      rows.flatMap((row, place) => this.#rows[place].show(row)),
    );
  }
}

/** @type {Record<string, new (change: Change) => Widget>} */
const WIDGETS = { prose: Prose, tiles: Tiles, table: FigureTable, plot: Plot, chart: PlayChart };
