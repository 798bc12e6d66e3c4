/** Draws the jack, queen and king: half a figure, twice about the middle of the card. */

import { svg } from "../dom.js";

const [GOLD, SKIN, INK, CRIMSON, NAVY, SILVER] = [
  "#dcae45",
  "#fbe9d0",
  "#25222a",
  "#b92236",
  "#24457f",
  "#e8e8ee",
];

/** @param {string} d @param {string} fill */
const shape = (d, fill = "none") => svg("path", { d, fill });

/** What goes behind the head, and what in front. @type {Record<string, (trim: string) => SVGElement[][]>} */
const FIGURES = {
  K: (trim) => [
    [shape("M-21-104C-30-88-30-70-22-62H22C30-70 30-88 21-104Z", SILVER)],
    [
      shape("M-17-80C-17-62-8-50 0-44C8-50 17-62 17-80C12-72 6-76 0-77C-6-76-12-72-17-80Z", SILVER),
      shape("M-5-69Q0-66 5-69M0-62V-52M-7-64L-5-56M7-64L5-56"),
      shape("M-21-104L-27-134L-13-120L0-138L13-120L27-134L21-104Z", GOLD),
      shape("M-22-110H22L21-102H-21Z", trim),
      shape("M43-52V-122L47-132L51-122V-52Z", SILVER),
      shape("M37-54H57V-48H50V-32H44V-48H37Z", GOLD),
    ],
  ],
  Q: (trim) => [
    [
      shape(
        "M-18-108C-34-94-24-76-34-56C-24-48-14-52-8-58H8C14-52 24-48 34-56C24-76 34-94 18-108Z",
        GOLD,
      ),
    ],
    [
      shape("M-18-90C-16-100-8-104 0-106C8-104 16-100 18-90L20-108H-20Z", GOLD),
      shape(
        "M-20-106L-24-124Q-15-114-11-127Q-5-118 0-134Q5-118 11-127Q15-114 24-124L20-106Q0-112-20-106Z",
        trim,
      ),
      shape("M-4-72Q0-75 4-72Q0-68-4-72Z", CRIMSON),
      shape("M44-36Q48-60 45-84"),
      shape("M45-82Q33-86 36-102L41-96L45-105L49-96L54-102Q57-86 45-82Z", CRIMSON),
    ],
  ],
  J: (trim) => [
    [shape("M-19-104C-26-92-28-78-22-68H22C28-78 26-92 19-104Z", "#9a6530")],
    [
      shape("M4-116C10-134 26-140 36-136C32-124 20-118 10-112Z", SILVER),
      shape("M-20-102C-36-112-20-126 0-124C18-124 30-112 20-102Z", trim),
      shape("M-20-106H20V-99H-20Z", GOLD),
      shape("M-5-73Q0-70 5-73"),
      shape("M45-34V-104H48V-34Z", GOLD),
      shape("M46.5-128L53-110L46.5-100L40-110Z", SILVER),
    ],
  ],
};

/**
 * @param {string} rank
 * @param {boolean} red
 * @param {(x: number, y: number, size: number) => SVGElement} pip
 */
export function court(rank, red, pip) {
  const [robe, trim] = red ? [CRIMSON, NAVY] : [NAVY, CRIMSON];
  /** @param {number} turn */
  const half = (turn) => {
    const [behind, inFront] = FIGURES[rank](trim);
    return svg(
      "g",
      { transform: `rotate(${turn})` },
      svg(
        "g",
        { stroke: INK, "stroke-width": 1.6, "stroke-linejoin": "round", "stroke-linecap": "round" },
        behind,
        shape("M-59 14V-30C-52-48-30-54-12-60H12C30-54 52-48 59-30V-14Z", robe),
        shape("M-30-54L-12-60H12L30-54L12-3L-12 3Z", GOLD),
        shape("M-18-58H18L4-1L-4 1Z", trim),
        shape(
          "M-45-30L-40-21L-45-12L-50-21ZM-33-16L-28-7L-33 2L-38-7ZM33-36L38-27L33-18L28-27Z",
          GOLD,
        ),
        shape("M-8-70V-58Q0-48 8-58V-70Z", SKIN),
        shape("M-17-104V-86C-17-72-8-64 0-64C8-64 17-72 17-86V-104Z", SKIN),
        shape("M-12-93Q-8-96-4-93M4-93Q8-96 12-93M1-90L-2-80H2M-9-89H-7M7-89H9"),
        inFront,
      ),
      pip(-43, -118, 0.24),
    );
  };
  const frame = { x: -59, y: -144, width: 118, height: 288, rx: 3 };
  return [
    svg("rect", { ...frame, fill: "#f7edd2" }),
    half(0),
    half(180),
    svg("path", { d: "M-59 14L59-14", stroke: GOLD, "stroke-width": 6 }),
    svg("rect", { ...frame, fill: "none", stroke: NAVY, "stroke-width": 2 }),
  ];
}
