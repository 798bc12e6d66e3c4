/** The five roads, as the server lays them out. Red marks are round and blue ones pointed. */

import { fill, h, set, svg } from "../dom.js";
import { counted } from "../money.js";

export const KEY_TO_THE_ROADS =
  "The bead plate has a bead for each coup, dotted top left for a Banker pair and bottom right for " +
  "a Player pair. The big road has a column for each streak, and strikes ties through. The other " +
  "three are red where the big road repeats its shape, one, two or three columns back, and blue " +
  "where it does not. Ask the road shows what either win would add to those three.";

const ROWS = 6;
const CELL = 20;

/** @param {string} kind @param {number} size */
const shape = (kind, size) =>
  kind === "blue"
    ? svg("path", { d: `M0 ${-size - 1}l${size + 1} ${size + 1}L0 ${size + 1}L${-size - 1} 0Z` })
    : svg("circle", { r: size });

/** @param {string} winner */
const initial = (winner) => svg("text", { y: 3.8 }, winner[0].toUpperCase());

const DERIVED = /** @type {const} */ ([
  ["big_eye_boy", "Big eye boy"],
  ["small_road", "Small road"],
  ["cockroach_pig", "Cockroach pig"],
]);

/** @param {typeof DERIVED[number][0]} road @param {string} color */
function derivedMark(road, color) {
  if (road === "cockroach_pig") {
    return svg("path", {
      class: `${color} hollow`,
      d: color === "red" ? "M-6 6L6-6" : "M-6-6L6 6",
    });
  }
  return svg("g", { class: road === "small_road" ? color : `${color} hollow` }, shape(color, 6.5));
}

/** @param {Api<"Bead">} bead */
const beadMark = ({ winner, banker_pair, player_pair }) =>
  svg(
    "g",
    { class: `bead ${winner}` },
    svg("circle", { r: 8.8 }),
    initial(winner),
    banker_pair && svg("circle", { class: "pair banker", cx: -6.4, cy: -6.4, r: 2.6 }),
    player_pair && svg("circle", { class: "pair player", cx: 6.4, cy: 6.4, r: 2.6 }),
  );

/** @param {{winner: string | null, ties: number}} cell */
const bigRoadMark = ({ winner, ties }) =>
  svg(
    "g",
    { class: `streak ${winner}` },
    winner && [svg("circle", { r: 7.6 }), initial(winner)],
    ties > 0 && svg("path", { class: "tied", d: "M-8 8L-3 3M3-3L8-8" }),
    ties > 1 && [
      svg("circle", { class: "ties", cx: 5.5, cy: 5.5, r: 4.5 }),
      svg("text", { class: "ties", x: 5.5, y: 8.2 }, ties),
    ],
  );

class Road {
  #window = h("div", { class: "window", tabindex: 0, role: "img" });

  /** @param {string} name @param {string} title */
  constructor(name, title) {
    this.title = title;
    new ResizeObserver(() => this.#showLatest()).observe(this.#window);
    this.element = h(
      "figure",
      { class: "road", "data-road": name },
      h("figcaption", {}, title),
      this.#window,
    );
  }

  /**
   * @template {{column: number, row: number}} Mark
   * @param {Mark[]} marks
   * @param {(mark: Mark) => SVGElement} draw
   * @param {(mark: Mark) => string} describe
   */
  show(marks, draw, describe) {
    const columns = Math.max(0, ...marks.map((mark) => mark.column)) + 2;
    const drawn = marks.map((mark) =>
      svg(
        "g",
        {
          class: "mark",
          transform: `translate(${CELL * (mark.column + 0.5)} ${CELL * (mark.row + 0.5)})`,
        },
        draw(mark),
      ),
    );
    const latest = marks.slice(-12).map(describe).join(", ");
    set(this.#window, { "aria-label": `${this.title}: ${latest ? `ending ${latest}` : "empty"}` });
    fill(
      this.#window,
      svg(
        "svg",
        { viewBox: `0 0 ${CELL * columns} ${CELL * ROWS}`, style: { "--columns": columns } },
        drawn,
      ),
    );
    this.#showLatest();
  }

  #showLatest() {
    this.#window.scrollLeft = this.#window.scrollWidth;
  }
}

export class Scoreboard {
  tools = h("div", { class: "title" }, h("h2", {}, "The roads"));
  #tally = h("p", { class: "tally" });
  #beads = new Road("bead_plate", "Bead plate");
  #big = new Road("big_road", "Big road");
  #derived = DERIVED.map(([name, title]) => new Road(name, title));
  #ask = h("div", { class: "ask" });
  /** @type {Api<"Roads"> | null | undefined} */
  #shown;
  element = h(
    "section",
    { class: "panel scoreboard" },
    this.tools,
    this.#tally,
    this.#big.element,
    this.#beads.element,
    h(
      "div",
      { class: "derived" },
      this.#derived.map((road) => road.element),
    ),
    this.#ask,
    h("p", { class: "small-print" }, "The roads are a record. They predict nothing."),
  );

  /** One road by itself. @param {string} name */
  road(name) {
    return [this.#big, ...this.#derived].find((road) => road.element.dataset.road === name)
      ?.element;
  }

  /** @param {Api<"Roads"> | null} roads */
  show(roads) {
    if (roads === this.#shown) return;
    this.#shown = roads;
    const beads = roads?.bead_plate ?? [];
    const wins = ["player", "banker", "tie"].map((winner) =>
      h(
        "span",
        { class: winner },
        `${winner} `,
        h("b", {}, beads.filter((bead) => bead.winner === winner).length),
      ),
    );
    fill(this.#tally, wins, h("span", {}, counted(beads.length, "coup")));
    this.#beads.show(beads, beadMark, (bead) => bead.winner);

    const onlyTies = roads?.leading_ties
      ? [{ winner: null, column: 0, row: 0, ties: roads.leading_ties }]
      : [];
    /** @type {{winner: string | null, column: number, row: number, ties: number}[]} */
    const cells = roads?.big_road.length ? roads.big_road : onlyTies;
    this.#big.show(
      cells,
      bigRoadMark,
      ({ winner, ties }) => `${winner ?? ""}${ties ? ` and ${counted(ties, "tie")}` : ""}`,
    );
    for (const [place, [name]] of DERIVED.entries()) {
      this.#derived[place].show(
        roads?.[name] ?? [],
        (mark) => derivedMark(name, mark.color),
        (mark) => mark.color,
      );
    }
    fill(
      this.#ask,
      h("span", { class: "caption" }, "Ask the road"),
      answer("player", roads?.if_player),
      answer("banker", roads?.if_banker),
    );
  }
}

/** @param {string} winner @param {Api<"NextMarks"> | undefined} next */
function answer(winner, next) {
  const colors = DERIVED.map(([name]) => next?.[name]);
  const label = DERIVED.map(([, title], place) => `${title} ${colors[place] ?? "nothing"}`).join(
    ", ",
  );
  const marks = DERIVED.map(([name], place) => {
    const color = colors[place];
    return svg(
      "g",
      { transform: `translate(${24 * place + 10} 10)` },
      color ? derivedMark(name, color) : svg("circle", { class: "none", r: 1.5 }),
    );
  });
  return h(
    "span",
    { class: winner },
    `If ${winner}`,
    svg("svg", { viewBox: "0 0 68 20", role: "img", "aria-label": label }, marks),
  );
}
