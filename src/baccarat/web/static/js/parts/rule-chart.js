/** Shows the drawing rules as the server lays them out, with some cells lit or graded. */

import { h, set } from "../dom.js";
import { list, paragraph, percent, say } from "../text.js";
import { showDialog } from "./frame.js";

const LETTERS = { draw: say("D"), stand: say("S"), choose: "?", natural: say("N") };
const LEGEND = {
  draw: say("{letter} draws", { letter: LETTERS.draw }),
  stand: say("{letter} stands", { letter: LETTERS.stand }),
  choose: say("{letter} chooses", { letter: LETTERS.choose }),
  natural: say("{letter} a natural", { letter: LETTERS.natural }),
};
const MOST_CELLS_NAMED = 2;

export class RuleChart {
  /** @type {Map<string, {cell: Api<"ChartCell">, element: HTMLElement}>} */
  #cells = new Map();
  #lit = h("p", { class: "lit-cells" });

  /** @param {Api<"Chart">} chart */
  constructor({ grids, note }) {
    const tables = grids.map((grid) => this.#table(grid));
    const plays = new Set([...this.#cells.values()].map(({ cell }) => cell.play));
    const key = [...plays].map((play) => LEGEND[play]);
    this.element = h(
      "div",
      { class: "rule-chart" },
      tables,
      this.#lit,
      h("p", { class: "aside" }, paragraph(say("{list}.", { list: list(key) }), note)),
    );
  }

  /** @param {string[]} ids */
  light(ids) {
    for (const [id, { element }] of this.#cells)
      set(element, { "aria-current": ids.includes(id) ? true : null });
    const lit = ids.flatMap((id) => this.#cells.get(id)?.cell ?? []);
    this.#lit.textContent = lit.length > MOST_CELLS_NAMED ? "" : paragraph(...lit.map(ruleOf));
  }

  /** @param {Api<"ProgressReport">["cells"]} progress @param {Record<string, string>} grades */
  grade(progress, grades) {
    for (const [id, { cell, element }] of this.#cells) {
      const { grade, accuracy } = progress[id];
      set(element, { "data-grade": grade, title: scoreOf(cell.name, progress[id], grades) });
      if (accuracy !== null)
        element.append(
          h(
            "small",
            {},
            grade === "slow" ? say("slow") : [Math.round(100 * accuracy), h("span", {}, "%")],
          ),
        );
    }
    set(this.element, { "data-graded": true });
    return this;
  }

  /** @param {Api<"ChartGrid">} grid */
  #table({ title, columns, rows }) {
    const labelled = rows.some((row) => row.label);
    /** @param {Api<"ChartCell">} cell @param {number} span */
    const draw = (cell, span) => {
      const element = h(
        "td",
        { class: cell.play, colspan: span, "data-cell": cell.id },
        span > 1 ? say("Natural") : LETTERS[cell.play],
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

/** Says what is played in a cell. @param {Api<"ChartCell">} cell */
function ruleOf({ name: cell, play }) {
  if (play === "draw") return say("{cell}: draws.", { cell });
  if (play === "stand") return say("{cell}: stands.", { cell });
  if (play === "choose") return say("{cell}: chooses.", { cell });
  return say("{cell}: a natural.", { cell });
}

/** Says how well a cell is known. @param {string} cell @param {Api<"CellProgress">} progress @param {Record<string, string>} grades */
function scoreOf(cell, { grade, accuracy, asked }, grades) {
  if (accuracy === null) return say("{cell}: {grade}", { cell, grade: grades[grade] });
  const blanks = { cell, share: percent(accuracy), asked };
  if (grade === "slow") return say("{cell}: {share} right, but slow; asked {asked}", blanks);
  return say("{cell}: {share} right; asked {asked}", blanks);
}

/** @param {RuleChart} chart @param {string[]} glossary */
export function showChartAndGlossary(chart, glossary) {
  const terms = h(
    "div",
    {},
    h("h3", {}, say("Glossary")),
    h(
      "ul",
      {},
      glossary.map((meaning) => h("li", {}, meaning)),
    ),
  );
  const both = h(
    "div",
    { class: "reference", tabindex: 0, role: "group", "aria-label": say("Chart and glossary") },
    chart.element,
    terms,
  );
  showDialog(say("Who draws"), both).classList.add("widest");
}
