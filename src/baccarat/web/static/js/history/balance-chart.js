import { fill, h, svg } from "../dom.js";
import { cents } from "../money.js";
import { chipAxes, plotToFit } from "../parts/axes.js";
import { money, paragraph, say, sayPlural } from "../text.js";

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
  const plot = plotToFit(
    paragraph(say("A chart of your balance."), reading.textContent),
    (width, height) => draw(points, width, height, read),
  );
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
  const { rounds } = points[points.length - 1];
  const { x, y, marks } = chipAxes(values, rounds, width, height);
  /** @param {(point: Point) => number} value */
  const line = (value) => points.map((point) => `${x(point.rounds)},${y(value(point))}`);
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
    marks,
    svg("polygon", { class: "swing", points: band.join(" ") }),
    svg("polyline", { class: "expected", points: line((point) => point.expected).join(" ") }),
    svg("polyline", { class: "actual", points: line((point) => point.actual).join(" ") }),
    dot,
  );
}
