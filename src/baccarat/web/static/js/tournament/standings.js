import { fill, h } from "../dom.js";
import { cents } from "../money.js";
import { stakesInWords } from "../punto-banco/rounds.js";
import { say, sayPlural, short } from "../text.js";
import { chipsChart } from "./finale.js";

/** @typedef {Api<"TournamentScene">} Scene */

const STATUSES = { in: "", out: say("Out of chips"), left: say("Gave up") };

/** Finds how the occupant of a seat stands. A seat can change hands between tournaments. @param {Scene} table @param {Api<"Placing">[]} standings @param {number | null} number */
export function placingOf({ seats }, standings, number) {
  const occupant = seats.find((seat) => seat.number === number);
  return standings.find(({ seat, name }) => seat === number && name === occupant?.name);
}

/** Shows who leads, what each has bet and whose turn it is, and at the end how it all went. */
export class Standings {
  #heading = h("header");
  #rows = h("tbody");
  #chart = h("div");
  #rules;

  /** @param {Api<"RuleSheet">} rules */
  constructor(rules) {
    this.#rules = rules;
    const headings = [say("Place"), say("Name"), say("Stake"), say("Chips")].map((heading) =>
      h("th", { scope: "col" }, heading),
    );
    this.element = h(
      "section",
      { class: "panel standings", "aria-label": say("Standings") },
      this.#heading,
      h("table", {}, h("thead", { class: "unseen" }, h("tr", {}, headings)), this.#rows),
      this.#chart,
    );
  }

  /** @param {Scene} table @param {number | null} yours @param {Api<"Stage">} stage */
  show(table, yours, { title, standings }) {
    const count = table.coups_left;
    const own = placingOf(table, standings, yours);
    fill(
      this.#heading,
      h("h2", {}, title),
      count > 0 && h("p", {}, sayPlural("{count} coup left", "{count} coups left", { count })),
    );
    fill(
      this.#rows,
      standings.map((placing) => this.#row(table, placing, placing === own)),
    );
    fill(this.#chart, Object.keys(table.courses).length > 0 && chipsChart(table));
  }

  /** @param {Scene} table @param {Api<"Placing">} placing @param {boolean} mine */
  #row({ seats, awaited, now }, { place, seat, name, chips, status }, mine) {
    const occupant = seats.find((each) => each.number === seat && each.name === name);
    const asked = awaited.includes(seat);
    const doing = [
      STATUSES[status],
      stakesInWords(occupant?.stakes ?? {}, this.#rules),
      occupant?.ready && say("Secret bet"),
      occupant?.connected === false && say("Offline"),
      asked && (mine ? say("Your turn") : say("Deciding…")),
      now.standings.length === 0 && occupant?.computer && say("Computer"),
    ].find(Boolean);
    return h(
      "tr",
      { "data-seat": seat, "data-hand": Object.keys(occupant?.stakes ?? {})[0], mine, asked },
      h("td", {}, place),
      h("th", { scope: "row", title: name }, mine ? say("You") : name),
      h("td", { class: "doing" }, doing),
      h("td", {}, short(cents(chips))),
    );
  }
}
