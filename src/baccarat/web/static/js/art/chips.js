/** Draws chips: one seen from above for the rack, and stacks seen from a seat. */

import { svg } from "../dom.js";
import { number, say } from "../text.js";

/** In cents, with the colours of the clay and of its edge spots. @type {[number, string, string][]} */
const CHIPS = [
  [1, "#8a6a4a", "#f6f0e1"],
  [25, "#b9578a", "#f6f0e1"],
  [100, "#e9e4d6", "#2a58a5"],
  [500, "#bd2432", "#f6f0e1"],
  [2500, "#178049", "#f6f0e1"],
  [10000, "#24242a", "#f6f0e1"],
  [50000, "#6a3aa2", "#f6f0e1"],
  [100000, "#dca52a", "#3a2a12"],
  [500000, "#c9601f", "#f6f0e1"],
  [2500000, "#2a7f9e", "#f6f0e1"],
  [10000000, "#7c1523", "#f0dba3"],
  [100000000, "#33406e", "#f0dba3"],
];
const TALLEST_STACK = 9;

export const DENOMINATIONS = CHIPS.map(([value]) => value);

/** @param {number} value */
const colours = (value) => (CHIPS.findLast(([each]) => each <= value) ?? CHIPS[0]).slice(1);

/** @param {number} value */
function top(value) {
  const [clay, spots] = colours(value);
  const ring = { fill: "none", stroke: spots, pathLength: 48 };
  return [
    svg("circle", { r: 30, fill: clay }),
    svg("circle", { ...ring, r: 26.5, "stroke-width": 7, "stroke-dasharray": "3 5" }),
    svg("circle", { ...ring, r: 21, "stroke-width": 1, "stroke-dasharray": "1 1" }),
    svg("circle", { r: 18, fill: "#fbf7ec", stroke: "#0004" }),
    svg("circle", { r: 29.6, fill: "none", stroke: "#0005", "stroke-width": 0.8 }),
  ];
}

/** @param {number} value */
function label(value) {
  const text =
    value < 100 ? say("{cents}¢", { cents: value }) : number(value / 100, { notation: "compact" });
  return svg(
    "text",
    { y: text.length > 2 ? 5 : 6.5, "font-size": text.length > 2 ? 14 : 19 },
    text,
  );
}

/** @param {number} value */
export const chip = (value) =>
  svg(
    "svg",
    { class: "chip", viewBox: "-30 -30 60 60", "aria-hidden": true },
    top(value),
    label(value),
  );

/** Draws the fewest chips that make the amount, the largest at the bottom. @param {number} amount */
export function stack(amount) {
  const values = [];
  let left = amount;
  for (const value of DENOMINATIONS.toReversed()) {
    // Small change would bury the chips that matter.
    const matters = value >= 100 || amount < 100;
    for (; matters && left >= value && values.length < TALLEST_STACK; left -= value)
      values.push(value);
  }
  const layers = values.map((value, height) => {
    const [clay, spots] = colours(value);
    const rim = {
      d: "M-30 3.5A30 18 0 0 0 30 3.5",
      fill: "none",
      "stroke-width": 6,
      pathLength: 24,
    };
    return svg(
      "g",
      { transform: `translate(${[0, 1, -1, 0.5][height % 4]} ${-6.5 * height})` },
      svg("path", { d: "M-30 0V6.5A30 18 0 0 0 30 6.5V0Z", fill: clay }),
      svg("path", {
        ...rim,
        stroke: spots,
        "stroke-dasharray": "3 5",
        "stroke-dashoffset": -1 - ((height * 3) % 4),
      }),
      svg("path", {
        d: "M-30 0V6.5A30 18 0 0 0 30 6.5V0Z",
        fill: "#0003",
        stroke: "#0007",
        "stroke-width": 0.7,
      }),
      svg(
        "g",
        { transform: "scale(1 .6)" },
        top(value),
        height === values.length - 1 && label(value),
      ),
    );
  });
  const shadow = svg("ellipse", { cx: 2, cy: 9, rx: 32, ry: 19, fill: "#0006" });
  return svg(
    "svg",
    { class: "stack", viewBox: "-32 -20 64 48", "aria-hidden": true },
    shadow,
    layers,
  );
}
