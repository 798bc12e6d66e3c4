import { fill, h, set } from "../dom.js";
import { sum, tone } from "../money.js";
import { namePlate, netText, watcherCount } from "../table/name-plate.js";
import { say, short } from "../text.js";

/** Shows the name plates along the rail. */
export class PuntoBancoSeats {
  element = h("ul", { class: "seats", "aria-label": say("Seats") });

  /**
   * @param {Api<"PuntoBancoScene">} table
   * @param {number | null} yours
   * @param {Map<number, number> | null} nets Of the last round. Null while its cards are being shown.
   */
  show(table, yours, nets) {
    const count = table.seats.length;
    const plates = table.seats.map((seat, place) => {
      const down = sum(Object.values(seat.stakes));
      const bets = down > 0 ? say("Bets {amount}", { amount: short(down) }) : "";
      const status = seat.ready ? say("Ready ✓") : bets;
      const net = nets?.get(seat.number);
      const angle = (place - (count - 1) / 2) * Math.min(0.3, 2.2 / Math.max(1, count - 1));
      return h(
        "li",
        { style: { "--across": Math.sin(angle), "--down": Math.cos(angle) } },
        namePlate(seat, yours, nets ? status : ""),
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
