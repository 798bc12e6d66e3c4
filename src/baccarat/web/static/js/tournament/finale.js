/** Draws the end of a tournament: the podium, and the chart of everybody's chips. */

import { h, svg } from "../dom.js";
import { cents } from "../money.js";
import { chipAxes, plotToFit } from "../parts/axes.js";
import { say, short } from "../text.js";

/** @param {Api<"Placing">[]} standings @param {Api<"Placing"> | undefined} own */
export function podium(standings, own) {
  const steps = standings
    .slice(0, 3)
    .map((placing) =>
      h(
        "li",
        { "data-place": placing.place },
        h("b", { title: placing.name }, placing === own ? say("You") : placing.name),
        h("small", {}, short(cents(placing.chips))),
        h("span", { class: "step" }, placing.place),
      ),
    );
  return h("ol", { class: "podium", "aria-label": say("Podium") }, steps);
}

/** @param {Api<"TournamentScene">} table */
export function chipsChart({ courses, now }) {
  // The winner's line is drawn last, on top.
  const lines = now.standings
    .toReversed()
    .map(({ seat }) => ({ seat, course: courses[seat].map(cents) }));
  const coups = Math.max(1, ...now.standings.map((each) => each.coups));
  const amounts = lines.flatMap(({ course }) => course);
  const plot = plotToFit(say("A chart of everybody's chips, coup by coup."), (width, height) => {
    const { x, y, marks } = chipAxes(amounts, coups, width, height);
    const drawn = lines.map(({ seat, course }) => {
      const points = course.map((chips, coup) => `${x(coup)},${y(chips)}`).join(" ");
      const end = { r: 3.5, cx: x(course.length - 1), cy: y(course[course.length - 1]) };
      return svg("g", { "data-seat": seat }, svg("polyline", { points }), svg("circle", end));
    });
    return svg("svg", { width, height }, marks, drawn);
  });
  return h("div", { class: "chart" }, plot);
}
