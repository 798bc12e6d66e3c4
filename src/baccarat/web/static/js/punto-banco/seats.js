import { fill, h, set } from "../dom.js";
import { tone } from "../money.js";
import { namePlate, netText, watcherCount } from "../table/name-plate.js";
import { say } from "../text.js";

/** Shows the name plates along the rail. */
export class PuntoBancoSeats {
  element = h("ul", { class: "seats", "aria-label": say("Seats") });

  /**
   * @param {Api<"PuntoBancoScene"> | Api<"TournamentScene">} table
   * @param {number | null} yours
   * @param {Map<number, number>} nets Of the last round.
   * @param {(seat: Api<"PuntoBancoSeat">) => string} statusOf
   */
  show(table, yours, nets, statusOf) {
    const count = table.seats.length;
    const plates = table.seats.map((seat, place) => {
      const net = nets.get(seat.number);
      const asked = "awaited" in table && table.awaited.includes(seat.number);
      const angle = (place - (count - 1) / 2) * Math.min(0.3, 2.2 / Math.max(1, count - 1));
      return h(
        "li",
        { style: { "--across": Math.sin(angle), "--down": Math.cos(angle) } },
        set(namePlate(seat, yours, statusOf(seat)), { asked }),
        net !== undefined && h("b", { class: `net ${tone(net)}` }, netText(net)),
      );
    });
    const list = set(this.element, { crowded: count > 7, tabindex: count > 3 ? 0 : null });
    const isFirstSight = !list.querySelector("[mine]");
    fill(list, plates, watcherCount(table));
    const mine = plates.find((plate) => plate.querySelector("[mine]"));
    if (mine && isFirstSight) list.scrollLeft = mine.offsetLeft - list.clientWidth / 2;
  }
}
