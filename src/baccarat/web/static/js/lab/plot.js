/** Draws bands, lines or bars. A pointer, a finger or the arrow keys read the values off it. */

import { dataTable, fill, h, set, svg } from "../dom.js";
import { roundStep, steps } from "../parts/axes.js";
import { decimals, number, say } from "../text.js";

const HEIGHT = 240;
const MARGIN = { right: 16, top: 10, bottom: 42 };
const PIXELS_A_DIGIT = 7;

export class Plot {
  #caption = h("figcaption");
  #area = h("div", {
    class: "area",
    tabindex: 0,
    role: "img",
    onpointerdown: (/** @type {PointerEvent} */ event) => this.#point(event),
    onpointermove: (/** @type {PointerEvent} */ event) => this.#point(event),
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#move(event),
  });
  #reading = h("p", { class: "readout" });
  #rows = h("div");
  #table = h(
    "details",
    { ontoggle: () => this.#drawTable() },
    h("summary", {}, say("Show as a table")),
    this.#rows,
  );
  element = h(
    "figure",
    { class: "lab-plot" },
    this.#caption,
    this.#area,
    this.#reading,
    this.#table,
  );
  #cursor = svg("path", { class: "cursor" });
  /** Across the chart, of each point. @type {number[]} */
  #places = [];
  /** @type {number | null} */
  #chosen = null;
  /** @type {Api<"Plot"> | undefined} */
  #plot;

  constructor() {
    new ResizeObserver(() => this.#draw()).observe(this.#area);
  }

  /** @param {Api<"Plot">} plot */
  show(plot) {
    this.#plot = plot;
    fill(this.#caption, plot.title);
    set(this.#area, {
      "aria-label": say("{chart}: a chart. A table follows.", { chart: plot.title }),
    });
    this.#draw();
    this.#drawTable();
  }

  #draw() {
    const [plot, width] = [this.#plot, this.#area.clientWidth];
    if (!plot || width === 0) return;
    const { levels, y } = upright(plot);
    const texts = levels.map((level) =>
      number(level, { maximumFractionDigits: plot.decimals + 2 }),
    );
    const left = 28 + PIXELS_A_DIGIT * Math.max(...texts.map((text) => text.length));
    const right = width - MARGIN.right;
    const { places, marks, barWidth } = across(plot, left, right);
    this.#places = places;
    const foot = HEIGHT - MARGIN.bottom;
    const picture = svg(
      "svg",
      { width, height: HEIGHT },
      levels.flatMap((level, place) => [
        svg("path", { class: "grid", d: `M${left} ${y(level)}H${right}` }),
        svg("text", { x: left - 7, y: y(level) + 4, "text-anchor": "end" }, texts[place]),
      ]),
      marks.map(([x, text]) => svg("text", { x, y: foot + 17 }, text)),
      svg("text", { x: (left + right) / 2, y: HEIGHT - 5 }, plot.x_title),
      svg("text", { transform: `translate(12 ${foot / 2}) rotate(-90)` }, plot.y_title),
      plot.series.map((series) => drawSeries(plot, series, places, barWidth, y)),
      svg("path", { class: "even", d: `M${left} ${y(plot.level)}H${right}` }),
      this.#cursor,
    );
    fill(this.#area, picture);
    this.#read(this.#chosen);
  }

  /** @param {PointerEvent} event */
  #point({ clientX }) {
    const x = clientX - this.#area.getBoundingClientRect().x;
    const away = this.#places.map((place) => Math.abs(place - x));
    this.#read(away.indexOf(Math.min(...away)));
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    this.#read(Math.max(0, this.#at(this.#chosen) + step));
  }

  /** Until a point is chosen, it is the last of a line, or the tallest bar. @param {number | null} chosen */
  #at(chosen) {
    const last = this.#places.length - 1;
    const [{ style, values }] = this.#plot?.series ?? [];
    const usual = style === "bars" ? values.indexOf(Math.max(...values)) : last;
    return Math.min(chosen ?? usual, last);
  }

  /** @param {number | null} chosen */
  #read(chosen) {
    const plot = this.#plot;
    if (!plot) return;
    const at = this.#at(chosen);
    this.#chosen = chosen === null ? null : at;
    set(this.#cursor, { d: `M${this.#places[at]} ${MARGIN.top}V${HEIGHT - MARGIN.bottom}` });
    fill(
      this.#reading,
      h("span", {}, plot.x_title, " ", h("b", {}, plot.labels[at])),
      plot.series.map((series) =>
        h("span", { class: series.style }, series.name, " ", h("b", {}, valueAt(plot, series, at))),
      ),
    );
  }

  #drawTable() {
    const plot = this.#plot;
    if (!plot || !this.#table.open) return;
    const rows = plot.labels.map((label, at) => [
      label,
      ...plot.series.map((series) => valueAt(plot, series, at)),
    ]);
    const headings = [plot.x_title, ...plot.series.map(({ name }) => name)];
    fill(this.#rows, dataTable(plot.title, headings, rows));
  }
}

/** @param {Api<"Plot">} plot @param {Api<"Series">} series @param {number} at */
function valueAt(plot, { values, lows }, at) {
  const high = number(values[at], decimals(plot.decimals));
  if (lows.length === 0) return high;
  return say("{low} to {high}", { low: number(lows[at], decimals(plot.decimals)), high });
}

/** Gives the upright axis: its round levels, and where a value is drawn. @param {Api<"Plot">} plot */
function upright({ series, reach, level, decimals: places }) {
  const all = [level, ...reach, ...series.flatMap(({ values, lows }) => [...values, ...lows])];
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const step = roundStep((most - least) / 5, 10 ** -places);
  const low = step * Math.floor(least / step);
  const high = Math.max(low + step, step * Math.ceil(most / step));
  const room = HEIGHT - MARGIN.top - MARGIN.bottom;
  /** @param {number} value */
  const y = (value) => MARGIN.top + ((high - value) / (high - low)) * room;
  return { levels: steps(low, high, step), y };
}

/** Gives where each point is drawn, and the axis's marks. @param {Api<"Plot">} plot @param {number} left @param {number} right */
function across({ x, labels, series }, left, right) {
  const values = x.length > 0 ? x : labels.map((_, place) => place);
  const gap = series[0].style === "bars" ? values[1] - values[0] || 1 : 0;
  const [from, to] = [values[0] - gap / 2, values[values.length - 1] + gap / 2];
  /** @param {number} value */
  const place = (value) => left + ((value - from) / (to - from)) * (right - left);
  const room = 30 + PIXELS_A_DIGIT * number(Math.round(-Math.max(-from, to))).length;
  const round = steps(from, to, roundStep(((to - from) * room) / (right - left), 1));
  /** @type {[number, string][]} */
  const marks =
    x.length > 0
      ? round.map((value) => [place(value), number(value)])
      : labels.map((label, at) => [place(at), label]);
  return { places: values.map(place), marks, barWidth: 0.86 * (place(from + gap) - left) };
}

/** @param {Api<"Plot">} plot @param {Api<"Series">} series @param {number[]} places @param {number} width Of a bar. @param {(value: number) => number} y */
function drawSeries({ x }, { style, values, lows }, places, width, y) {
  /** @param {number[]} line */
  const points = (line) => line.map((value, at) => `${places[at]},${y(value)}`);
  if (style === "bars") {
    const bars = values.map((value, at) =>
      svg("rect", {
        class: (x[at] ?? value) > 0 ? "gain" : "loss",
        x: places[at] - width / 2,
        y: Math.min(y(0), y(value)),
        width,
        height: Math.abs(y(0) - y(value)),
      }),
    );
    return svg("g", {}, bars);
  }
  const outline = [...points(values), ...points(lows).reverse()].join(" ");
  return svg(lows.length > 0 ? "polygon" : "polyline", { class: style, points: outline });
}
