import { fill, h, set } from "../dom.js";
import { sound } from "../sound.js";
import { say, sayPlural } from "../text.js";

/** @typedef {import("./session.js").Session} Session */

const WARNING_SECONDS = 10;

/** Shows the time left in a turn, and counts down by itself between messages. */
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
      ? say("Your turn")
      : names.length === 1
        ? names[0]
        : sayPlural("{count} player", "{count} players", { count: names.length });
    fill(this.element, h("b", {}, Math.ceil(left)), h("span", {}, who));
  }
}
