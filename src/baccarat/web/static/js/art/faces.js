/** Names the cards, and draws their faces, 250 by 350. */

import { h, svg } from "../dom.js";
import { say } from "../text.js";
import { court } from "./courts.js";

/** @type {Record<string, {name: (rank: string) => string, red: boolean, path: string}>} */
const SUITS = {
  c: {
    name: (rank) => say("{rank} of clubs", { rank }),
    red: false,
    path: "M-11-6A23 23 0 1 1 11-6A23 23 0 1 1 4 19C5 33 9 43 17 50H-17C-9 43-5 33-4 19A23 23 0 1 1-11-6Z",
  },
  d: {
    name: (rank) => say("{rank} of diamonds", { rank }),
    red: true,
    path: "M0-52Q17-24 40 0Q17 24 0 52Q-17 24-40 0Q-17-24 0-52Z",
  },
  h: {
    name: (rank) => say("{rank} of hearts", { rank }),
    red: true,
    path: "M0 48C-10 28-47 6-47-22C-47-38-37-47-24-47C-12-47-3-39 0-27C3-39 12-47 24-47C37-47 47-38 47-22C47 6 10 28 0 48Z",
  },
  s: {
    name: (rank) => say("{rank} of spades", { rank }),
    red: false,
    path: "M0-52C10-32 45-14 45 11C45 25 36 33 25 33C16 33 8 28 4 20C5 34 9 43 17 50H-17C-9 43-5 34-4 20C-8 28-16 33-25 33C-36 33-45 25-45 11C-45-14-10-32 0-52Z",
  },
};

const NO_SUIT = { name: (/** @type {string} */ rank) => say("the printed {rank}", { rank }) };

/**
 * The rows that hold a pip on each side, and those that hold one in the middle, from -1 to 1.
 * A squeezer reads the count along the side, so these are the traditional layouts.
 * @type {Record<string, [number[], number[]]>}
 */
const PIPS = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-1 / 2]],
  8: [
    [-1, 0, 1],
    [-1 / 2, 1 / 2],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  T: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

/** @type {Record<string, string>} */
const RANK_NAMES = { A: say("ace"), T: "10", J: say("jack"), Q: say("queen"), K: say("king") };
/** @type {Record<string, string>} */
export const RANK_MARKS = { A: say("A"), T: "10", J: say("J"), Q: say("Q"), K: say("K") };
/** @type {Record<string, string>} */
export const SUIT_MARKS = { c: "♣", d: "♦", h: "♥", s: "♠" };

/** Names a card in words: king of hearts. @param {string} card */
export const cardName = ([rank, suit]) => (SUITS[suit] ?? NO_SUIT).name(RANK_NAMES[rank] ?? rank);

/** @param {string} card */
const isRed = (card) => SUITS[card[1]]?.red ?? false;

/** Writes a card in brief: 10♦. @param {string} card */
const cardText = ([rank, suit]) =>
  `${RANK_MARKS[rank] ?? rank}${suit ? `${SUIT_MARKS[suit]}\ufe0e` : ""}`;

/** Shows some cards in a line of text. @param {string[]} cards */
export const smallCards = (cards) =>
  h(
    "span",
    {},
    cards.map((card) =>
      h("i", { red: isRed(card), role: "img", "aria-label": cardName(card) }, cardText(card)),
    ),
  );

/** Draws a card that is printed on the felt. @param {string} rank */
function printedFace(rank) {
  return svg(
    "svg",
    { class: "printed", viewBox: "-125 -175 250 350", "aria-hidden": true },
    svg("text", { y: 68, "text-anchor": "middle" }, RANK_MARKS[rank] ?? rank),
  );
}

/** @param {string} card */
export function face(card) {
  const [rank, suit] = card;
  if (!suit) return printedFace(rank);
  const { red, path } = SUITS[suit];
  /** @param {number} x @param {number} y @param {number} size */
  const pip = (x, y, size, turned = false) =>
    svg("path", { d: path, transform: `translate(${x} ${y}) scale(${turned ? -size : size})` });
  const index = () =>
    svg(
      "g",
      { class: "index" },
      rank === "T"
        ? svg("text", { x: -89, y: -108, textLength: 58, lengthAdjust: "spacingAndGlyphs" }, "10")
        : svg("text", { x: -90, y: -108 }, RANK_MARKS[rank] ?? rank),
      pip(-90, -76, 0.38),
    );

  let middle;
  if (rank in PIPS) {
    const [sides, centre] = PIPS[rank];
    const places = [
      ...sides.flatMap((y) => [
        [-1, y],
        [1, y],
      ]),
      ...centre.map((y) => [0, y]),
    ];
    middle = places.map(([x, y]) => pip(38 * x, 112 * y, 0.45, y > 0));
  } else {
    middle = rank === "A" ? [pip(0, 0, suit === "s" ? 1.35 : 1.1)] : court(rank, red, pip);
  }
  return svg(
    "svg",
    { viewBox: "-125 -175 250 350", fill: red ? "#bb1a2c" : "#17181d", "aria-hidden": true },
    svg("g", { class: "middle" }, middle),
    index(),
    svg("g", { transform: "rotate(180)" }, index()),
  );
}
