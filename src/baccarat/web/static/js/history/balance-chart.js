import { fill, h, svg } from "../dom.js";
import { cents } from "../money.js";
import { roundStep, steps } from "../parts/axes.js";
import { money, number, paragraph, say, sayPlural, short } from "../text.js";

const MARGIN = { left: 56, right: 14, top: 12, bottom: 26 };

/** Plots the balance, leaving out free chips, against what the house edge alone would leave. @param {Api<"HistoryReport">} record */
export function balanceChart({ course, starting_chips }) {
  const start = cents(starting_chips);
  const points = course.map((point) => ({
    rounds: point.rounds,
    actual: start + cents(point.net),
    expected: start + cents(point.expected),
    swing: cents(point.standard_deviation),
  }));
  const reading = h("p", { class: "reading" });
  /** @param {typeof points[number]} point */
  const read = ({ rounds, actual, expected }) =>
    fill(
      reading,
      sayPlural(
        "After {count} round of betting: {actual}, against an expected {expected}.",
        "After {count} rounds of betting: {actual}, against an expected {expected}.",
        { count: rounds, actual: money(actual), expected: money(expected) },
      ),
    );
  const last = points[points.length - 1];
  read(last);
  const plot = h("div", {
    class: "plot",
    role: "img",
    "aria-label": paragraph(say("A chart of your balance."), reading.textContent),
  });
  new ResizeObserver(
    () =>
      plot.clientWidth > 0 && fill(plot, draw(points, plot.clientWidth, plot.clientHeight, read)),
  ).observe(plot);
  const key = [
    ["actual", say("Balance, without free chips")],
    ["expected", say("Expected at punto banco")],
    ["swing", say("The usual swing of luck (one standard deviation)")],
  ];
  return h(
    "div",
    { class: "chart" },
    plot,
    h(
      "p",
      { class: "key" },
      key.map(([kind, name]) => h("span", { class: kind }, name)),
    ),
    reading,
  );
}

/**
 * @template {{rounds: number, actual: number, expected: number, swing: number}} Point
 * @param {Point[]} points
 * @param {number} width
 * @param {number} height
 * @param {(point: Point) => void} read
 */
function draw(points, width, height, read) {
  const values = points.flatMap(({ actual, expected, swing }) => [
    actual,
    expected - swing,
    expected + swing,
  ]);
  const step = roundStep((Math.max(...values) - Math.min(...values)) / 4, 100);
  const [low, high] = [
    step * Math.floor(Math.min(...values) / step),
    step * Math.floor(Math.max(...values) / step + 1),
  ];
  const { rounds } = points[points.length - 1];
  /** @param {number} round */
  const x = (round) => MARGIN.left + (round / rounds) * (width - MARGIN.left - MARGIN.right);
  /** @param {number} value */
  const y = (value) =>
    MARGIN.top + ((high - value) / (high - low)) * (height - MARGIN.top - MARGIN.bottom);
  /** @param {(point: Point) => number} value */
  const line = (value) => points.map((point) => `${x(point.rounds)},${y(value(point))}`);

  const levels = steps(low, high, step).flatMap((value) => [
    svg("path", { class: "level", d: `M${x(0)} ${y(value)}H${x(rounds)}` }),
    svg("text", { x: MARGIN.left - 8, y: y(value) + 4, "text-anchor": "end" }, short(value)),
  ]);
  const counts = steps(0, rounds, roundStep((rounds * 90) / width, 1)).map((round) =>
    svg("text", { x: x(round), y: height - 6, "text-anchor": "middle" }, number(round)),
  );
  const band = [
    ...line((point) => point.expected + point.swing),
    ...line((point) => point.expected - point.swing).reverse(),
  ];
  const dot = svg("circle", { r: 4.5, cx: x(rounds), cy: y(points[points.length - 1].actual) });
  /** @param {PointerEvent} event */
  const onpointermove = (event) => {
    /** @param {Point} point */
    const away = (point) => Math.abs(x(point.rounds) - event.offsetX);
    const nearest = points.reduce((best, point) => (away(point) < away(best) ? point : best));
    dot.cx.baseVal.value = x(nearest.rounds);
    dot.cy.baseVal.value = y(nearest.actual);
    read(nearest);
  };
  return svg(
    "svg",
    { width, height, onpointermove },
    levels,
    counts,
    svg("polygon", { class: "swing", points: band.join(" ") }),
    svg("polyline", { class: "expected", points: line((point) => point.expected).join(" ") }),
    svg("polyline", { class: "actual", points: line((point) => point.actual).join(" ") }),
    dot,
  );
}
