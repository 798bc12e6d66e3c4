/** The drawing rules as the server lays them out, with some cells lit or graded. */

import { h, set } from "../dom.js";
import { showDialog } from "./frame.js";

const LETTERS = { draw: "D", stand: "S", choose: "?", natural: "N" };
const MEANINGS = { draw: "draws", stand: "stands", choose: "chooses", natural: "a natural" };
const MOST_CELLS_NAMED = 2;

export class RuleChart {
  /** @type {Map<string, {cell: Api<"ChartCell">, element: HTMLElement}>} */
  #cells = new Map();
  #lit = h("p", { class: "lit-cells" });

  /** @param {Api<"Chart">} chart */
  constructor({ grids, note }) {
    const tables = grids.map((grid) => this.#table(grid));
    const plays = new Set([...this.#cells.values()].map(({ cell }) => cell.play));
    const key = [...plays].map((play) => `${LETTERS[play]} ${MEANINGS[play]}`).join(", ");
    this.element = h(
      "div",
      { class: "rule-chart" },
      tables,
      this.#lit,
      h("p", { class: "aside" }, `${key}. ${note}`),
    );
  }

  /** @param {string[]} ids */
  light(ids) {
    for (const [id, { element }] of this.#cells)
      set(element, { "aria-current": ids.includes(id) ? true : null });
    const lit = ids.flatMap((id) => this.#cells.get(id)?.cell ?? []);
    const sentences = lit.map(({ name, play }) => `${name}: ${MEANINGS[play]}.`);
    this.#lit.textContent = lit.length > MOST_CELLS_NAMED ? "" : sentences.join(" ");
    return this;
  }

  /** @param {Api<"Report">["cells"]} progress @param {Record<string, string>} grades */
  grade(progress, grades) {
    for (const [id, { cell, element }] of this.#cells) {
      const { grade, accuracy, asked } = progress[id];
      const score =
        accuracy === null
          ? grades[grade]
          : `${Math.round(100 * accuracy)}% right${grade === "slow" ? ", but slow" : ""}; asked ${asked}`;
      set(element, { "data-grade": grade, title: `${cell.name}: ${score}` });
      if (accuracy !== null)
        element.append(
          h(
            "small",
            {},
            grade === "slow" ? "slow" : [Math.round(100 * accuracy), h("span", {}, "%")],
          ),
        );
    }
    set(this.element, { "data-graded": true });
    return this;
  }

  /** @param {Api<"Grid">} grid */
  #table({ title, columns, rows }) {
    const labelled = rows.some((row) => row.label);
    /** @param {Api<"ChartCell">} cell @param {number} span */
    const draw = (cell, span) => {
      const element = h(
        "td",
        { class: cell.play, colspan: span, "data-cell": cell.id },
        span > 1 ? "Natural" : LETTERS[cell.play],
      );
      this.#cells.set(cell.id, { cell, element });
      return element;
    };
    const heading = h(
      "tr",
      {},
      labelled && h("td"),
      columns.map((name) => h("th", { scope: "col" }, name)),
    );
    const body = rows.map(({ label, cells }) =>
      h(
        "tr",
        {},
        labelled && h("th", { scope: "row" }, label),
        cells.map((cell) => draw(cell, columns.length / cells.length)),
      ),
    );
    return h("table", {}, h("caption", {}, title), h("thead", {}, heading), h("tbody", {}, body));
  }
}

/** @param {RuleChart} chart @param {string[]} glossary */
export function showChartAndGlossary(chart, glossary) {
  const terms = h(
    "div",
    {},
    h("h3", {}, "Glossary"),
    h(
      "ul",
      {},
      glossary.map((meaning) => h("li", {}, meaning)),
    ),
  );
  const both = h(
    "div",
    { class: "reference", tabindex: 0, role: "group", "aria-label": "Chart and glossary" },
    chart.element,
    terms,
  );
  showDialog("Who draws", both).classList.add("widest");
}
