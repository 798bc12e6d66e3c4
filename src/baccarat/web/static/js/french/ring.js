import { stack } from "../art/chips.js";
import { fill, h, set } from "../dom.js";
import { cents, short, signed, tone } from "../money.js";
import { namePlate, shoeArt } from "../table/furniture.js";
import { seatNotes } from "./story.js";

/** @type {Record<string, string>} */
const CALLS = { banco: "Banco!", avec: "Avec la table", cheval: "À cheval" };

/** The seats round the table, each with what it has called, staked or won. */
export class Ring {
  element = h("ul", { class: "ring", "aria-label": "Seats" });
  #tableaux;

  /** @param {string[]} tableaux */
  constructor(tableaux) {
    this.#tableaux = tableaux;
  }

  /** @param {Api<"FrenchState">} table @param {number | null} yours @param {Api<"LogEntry">[]} log */
  show(table, yours, log) {
    const { said, nets } = seatNotes(log);
    const places = this.#tableaux.length > 1 ? bySide(table.seats) : roundFrom(table.seats, yours);
    const seats = places.map(({ seat, angle }) => {
      const { number } = seat;
      const call = table.calls.find((each) => each.seat === number);
      const banks = table.bank?.seat === number && table.asked?.question !== "bid";
      const hasShoe =
        banks || (table.asked?.seat === number && table.asked.question === "name-the-bank");
      const net = nets.get(number);
      const role = banks ? "Banker" : table.suivi === number ? "Suivi" : CALLS[call?.choice ?? ""];
      const plate = namePlate(
        seat,
        yours,
        seat.leaving ? "Leaving" : (said.get(number) ?? role ?? ""),
      );
      const asked = table.asked?.seat === number;
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      // The table is fuller at its shoulders than an ellipse.
      const fullness = (Math.abs(across) ** 2.6 + Math.abs(down) ** 2.6) ** (1 / 2.6);
      const [x, y] = [across / fullness, down / fullness];
      // A phone's table is nearly square at the corners, to leave room for the cards.
      const square = Math.max(Math.abs(x) * 1.45, Math.abs(y));
      return h(
        "li",
        {
          style: { "--x": x, "--y": y, "--edge-x": (1.45 * x) / square, "--edge-y": y / square },
          low: y > 0.3,
        },
        set(plate, { asked, banks }),
        asked && h("span", { class: "unseen" }, "To speak."),
        hasShoe &&
          h("span", { class: "sabot", role: "img", "aria-label": "Has the shoe" }, shoeArt(0.7)),
        call &&
          h(
            "span",
            { class: "wager" },
            stack(cents(call.amount)),
            h("b", {}, short(cents(call.amount))),
          ),
        !call &&
          net !== undefined &&
          h("span", { class: `wager ${tone(net)}` }, h("b", {}, net ? signed(net) : "Even")),
      );
    });
    fill(this.element, seats);
    if (table.watchers > 0)
      this.element.append(h("li", { class: "watchers" }, `${table.watchers} watching`));
  }
}

/** Your seat at the bottom, and each next one to its right. @param {Api<"FrenchSeat">[]} seats @param {number | null} yours */
function roundFrom(seats, yours) {
  const inOrder = seats.toSorted((one, other) => one.number - other.number);
  const first = Math.max(
    0,
    inOrder.findIndex((seat) => seat.number === yours),
  );
  return inOrder.map((seat, place) => ({
    seat,
    angle: Math.PI / 2 - (2 * Math.PI * (place - first)) / seats.length,
  }));
}

/** The banker's chair at the top, and a tableau down each side. @param {Api<"FrenchSeat">[]} seats */
function bySide(seats) {
  return seats.map((seat) => {
    const side = seats.filter((other) => other.tableau === seat.tableau);
    const fromTheTop = Math.PI * (0.56 + 0.175 * (side.indexOf(seat) - (side.length - 1) / 2));
    return {
      seat,
      angle: -Math.PI / 2 + (seat.tableau === null ? 0 : seat.tableau ? -fromTheTop : fromTheTop),
    };
  });
}
