import { button, set } from "../dom.js";
import { choose, setting } from "../memory.js";
import { report } from "../parts/frame.js";

/** On request, each spot shows its exact house edge for the cards still unseen. */
export class EdgeBoard {
  toggle = button(
    { class: "quiet", "aria-keyshortcuts": "E" },
    () => this.#switch(),
    "Exact edges",
  );
  #pricedFor = "";
  #session;
  #spots;
  #dealer;

  /**
   * @param {import("../table/session.js").Session} session
   * @param {import("./spots.js").BettingSpots} spots
   * @param {import("../table/dealer.js").Dealer} dealer
   */
  constructor(session, spots, dealer) {
    this.#session = session;
    this.#spots = spots;
    this.#dealer = dealer;
  }

  async refresh() {
    const { turn, shoe } = this.#session.table;
    const moment = setting("edges") ? `${turn} ${shoe.number}` : "";
    set(this.toggle, { "aria-pressed": setting("edges") });
    if (moment === this.#pricedFor) return;
    this.#pricedFor = moment;
    const edges = moment ? await this.#session.line.odds().catch(report) : null;
    if (moment === this.#pricedFor) this.#spots.showEdges(edges?.bets ?? null);
  }

  #switch() {
    choose("edges", !setting("edges"));
    if (setting("edges")) {
      this.#dealer.say([
        "Each edge is what a bet loses on average, worked out exactly from the cards still unseen.",
      ]);
    }
    this.refresh();
  }
}
