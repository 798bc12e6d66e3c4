/** What stands on or beside every game's table: the shoe, the clock, name plates and the purse. */

import { button, fill, h, set, svg } from "../dom.js";
import { cents, counted, money } from "../money.js";
import { sound } from "../sound.js";

/** @typedef {import("./session.js").Session} Session */

const WARNING_SECONDS = 10;
const FEW_CHIPS = 100_00;

/** Seen from above, with its mouth at the bottom. @param {number} fullness @param {number | null} cut */
export function shoeArt(fullness, cut = null) {
  const length = 84;
  const back = 92 - length * fullness;
  const edges = Array.from(
    { length: Math.floor((length * fullness) / 2.4) },
    (_, n) => `M13 ${91 - 2.4 * n}h54`,
  );
  return svg(
    "svg",
    { viewBox: "0 0 80 140", "aria-hidden": true },
    svg("rect", {
      x: 1,
      y: 1,
      width: 78,
      height: 138,
      rx: 9,
      fill: "#3b2114",
      stroke: "#c9a55a",
      "stroke-width": 1.5,
    }),
    svg("rect", { x: 10, y: 7, width: 60, height: 126, rx: 4, fill: "#150c08" }),
    svg("rect", { x: 13, y: back, width: 54, height: 92 - back, fill: "#f3eddc" }),
    svg("path", { d: edges.join(""), stroke: "#a89c84", "stroke-width": 0.6 }),
    cut !== null &&
      cut < fullness &&
      svg("rect", { x: 11, y: back + length * cut, width: 58, height: 2.6, fill: "#f2c40f" }),
    fullness > 0 &&
      svg("image", {
        href: "/static/images/back.svg",
        x: 13,
        y: 92,
        width: 54,
        height: 44,
        preserveAspectRatio: "xMidYMax slice",
      }),
    svg("path", {
      d: "M7 88H73V126H58C58 102 22 102 22 126H7Z",
      fill: "#56321c",
      stroke: "#c9a55a",
      "stroke-width": 1.2,
    }),
  );
}

/** The turn clock. It counts by itself between messages. */
export class TurnClock {
  element = h("div", { class: "clock", role: "timer", hidden: true });
  #warned = false;

  /** @param {Session} session @param {(seconds: number) => void} warn Called when our own time runs low. */
  constructor(session, warn) {
    setInterval(() => this.#tick(session, warn), 200);
  }

  /** @param {Session} session @param {(seconds: number) => void} warn */
  #tick({ table, you, clockEnds }, warn) {
    const { clock } = table;
    const left = Math.max(0, (clockEnds - performance.now()) / 1000);
    const mine = clock?.seats.includes(you.seat ?? 0) ?? false;
    const urgent = mine && left <= Math.min(WARNING_SECONDS, (clock?.seconds ?? 0) / 3);
    if (urgent && !this.#warned) {
      sound("turn");
      warn(Math.ceil(left));
    }
    this.#warned = urgent;
    set(this.element, {
      hidden: !clock,
      urgent,
      style: { "--left": clock ? left / clock.seconds : 0 },
    });
    if (!clock) return;
    const names = table.seats
      .filter((seat) => clock.seats.includes(seat.number))
      .map((seat) => seat.name);
    const who = mine
      ? "Your turn"
      : names.length === 1
        ? names[0]
        : counted(names.length, "player");
    fill(this.element, h("b", {}, Math.ceil(left)), h("span", {}, who));
  }
}

/**
 * @param {Api<"PuntoBancoSeat"> | Api<"FrenchSeat">} seat
 * @param {number | null} yours
 * @param {string} status
 */
export function namePlate(seat, yours, status) {
  const state = !seat.connected ? "Offline" : seat.away ? "Away" : status;
  return h(
    "div",
    {
      class: "plate",
      "data-seat": seat.number,
      mine: seat.number === yours,
      computer: seat.computer,
      absent: seat.away || !seat.connected,
    },
    h("span", { class: "number" }, seat.number),
    h("b", { title: seat.name }, seat.number === yours ? "You" : seat.name),
    h("small", {}, state || (seat.computer ? "Computer" : "")),
  );
}

/** The balance, more chips for whoever is short, and a seat for whoever is watching. */
export class Purse {
  #balance = h("b", { class: "balance" });
  #second = h("div");
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.more = button(
      { class: "more", hidden: true },
      () => session.act(() => [{ type: "take-chips" }]),
      "More chips",
    );
    this.sit = button({ class: "primary", hidden: true }, () =>
      session.act(() => [{ type: "sit" }]),
    );
    this.element = h(
      "div",
      { class: "purse" },
      h("div", {}, h("small", {}, "Balance"), this.#balance),
      this.#second,
      this.more,
    );
  }

  /** @param {number} balance @param {string} label @param {Node | string} figure */
  show(balance, label, figure) {
    const session = this.#session;
    fill(this.#balance, money(balance));
    fill(this.#second, h("small", {}, label), h("b", {}, figure));
    const isShort = balance < Math.max(FEW_CHIPS, 20 * cents(session.rules.game.minimum));
    set(this.more, { hidden: !(isShort && session.legal("take-chips")) });
    set(this.sit, { hidden: Boolean(session.seat), "aria-disabled": !session.legal("sit") });
    fill(this.sit, session.legal("sit") ? "Take a seat" : "Watching: the table is full");
  }
}
