import { fill, h, set } from "../dom.js";
import { short, signed, sum, tone } from "../money.js";
import { namePlate } from "../table/furniture.js";

/** The name plates along the rail. */
export class Seats {
  element = h("ul", { class: "seats", "aria-label": "Seats" });

  /**
   * @param {Api<"PuntoBancoState">} table
   * @param {number | null} yours
   * @param {Map<number, number> | null} nets Of the last round. Null while its cards are being shown.
   */
  show(table, yours, nets) {
    const count = table.seats.length;
    const plates = table.seats.map((seat, place) => {
      const down = sum(Object.values(seat.stakes));
      const status = seat.ready ? "Ready ✓" : down > 0 ? `Bets ${short(down)}` : "";
      const net = nets?.get(seat.number);
      const angle = (place - (count - 1) / 2) * Math.min(0.3, 2.2 / Math.max(1, count - 1));
      return h(
        "li",
        { style: { "--across": Math.sin(angle), "--down": Math.cos(angle) } },
        namePlate(seat, yours, nets ? status : ""),
        net !== undefined && h("b", { class: `net ${tone(net)}` }, net ? signed(net) : "Even"),
      );
    });
    const list = set(this.element, { crowded: count > 7, tabindex: count > 3 ? 0 : null });
    const isFirstSight = !list.querySelector("[mine]");
    fill(list, plates);
    const mine = plates.find((plate) => plate.querySelector("[mine]"));
    if (mine && isFirstSight) list.scrollLeft = mine.offsetLeft - list.clientWidth / 2;
    if (table.watchers > 0)
      list.append(h("li", { class: "watchers" }, `${table.watchers} watching`));
  }
}
