import { h } from "../dom.js";
import { say, sayPlural, signed } from "../text.js";

/**
 * Draws a seat's number, name and status.
 * @param {Api<"PuntoBancoSeat"> | Api<"FrenchSeat">} seat
 * @param {number | null} yours
 * @param {string} status
 */
export function namePlate(seat, yours, status) {
  const state = !seat.connected ? say("Offline") : seat.away ? say("Away") : status;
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
    h("b", { title: seat.name }, seat.number === yours ? say("You") : seat.name),
    h("small", {}, state || (seat.computer ? say("Computer") : "")),
  );
}

/** Writes what a seat won or lost. @param {number} net In cents. */
export const netText = (net) => (net ? signed(net) : say("Even"));

/** Makes the last item of a list of seats, if anybody is watching. @param {{watchers: number}} table */
export function watcherCount({ watchers: count }) {
  const text = sayPlural("{count} watching", "{count} watching", { count });
  return count > 0 && h("li", { class: "watchers" }, text);
}
