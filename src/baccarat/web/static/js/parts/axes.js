/** Chooses round numbers for a chart's axes, and draws those of a chart of chips. */

import { fill, h, svg } from "../dom.js";
import { number, short } from "../text.js";

const MARGIN = { left: 56, right: 14, top: 12, bottom: 26 };

/** Finds the first of 1, 2, 5, 10, 20... times `least` that reaches `rough`. @param {number} rough @param {number} least */
export function roundStep(rough, least) {
  const power = least * 10 ** Math.floor(Math.log10(Math.max(1, rough / least)));
  return power * ([1, 2, 5].find((times) => power * times >= rough) ?? 10);
}

/** Lists the multiples of a step from one value to another. @param {number} from @param {number} to @param {number} step */
export function steps(from, to, step) {
  // Fractional steps do not divide exactly.
  const [first, last] = [Math.ceil(from / step - 1e-9), Math.floor(to / step + 1e-9)];
  return Array.from({ length: last - first + 1 }, (_, n) => (first + n) * step + 0);
}

/**
 * Scales a chart of chips against coups, and marks both axes.
 * @param {number[]} amounts All that must fit, in cents.
 * @param {number} coups
 * @param {number} width
 * @param {number} height
 */
export function chipAxes(amounts, coups, width, height) {
  const step = roundStep((Math.max(...amounts) - Math.min(...amounts)) / 4, 100);
  const low = step * Math.floor(Math.min(...amounts) / step);
  const high = step * Math.floor(Math.max(...amounts) / step + 1);
  /** @param {number} coup */
  const x = (coup) => MARGIN.left + (coup / coups) * (width - MARGIN.left - MARGIN.right);
  /** @param {number} value */
  const y = (value) =>
    MARGIN.top + ((high - value) / (high - low)) * (height - MARGIN.top - MARGIN.bottom);
  const levels = steps(low, high, step).flatMap((value) => [
    svg("path", { class: "level", d: `M${x(0)} ${y(value)}H${x(coups)}` }),
    svg("text", { x: MARGIN.left - 8, y: y(value) + 4, "text-anchor": "end" }, short(value)),
  ]);
  const counts = steps(0, coups, roundStep((coups * 90) / width, 1)).map((coup) =>
    svg("text", { x: x(coup), y: height - 6, "text-anchor": "middle" }, number(coup)),
  );
  return { x, y, marks: [...levels, ...counts] };
}

/** Makes a picture that is drawn again whenever its size changes. @param {string} label @param {(width: number, height: number) => SVGElement} draw */
export function plotToFit(label, draw) {
  const plot = h("div", { class: "plot", role: "img", "aria-label": label });
  const redraw = () =>
    plot.clientWidth > 0 && fill(plot, draw(plot.clientWidth, plot.clientHeight));
  new ResizeObserver(redraw).observe(plot);
  return plot;
}
