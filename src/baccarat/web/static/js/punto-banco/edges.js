import { button, set } from "../dom.js";
import { report, toast } from "../parts/frame.js";
import { choose, setting } from "../storage.js";
import { say } from "../text.js";

/** Shows or hides each spot's exact house edge, for the cards still unseen. */
export class EdgeToggle {
  toggle = button(
    { class: "quiet", "aria-keyshortcuts": "E" },
    () => this.#switch(),
    say("Exact edges"),
  );
  #pricedFor = "";
  #session;
  #spots;

  /**
   * @param {import("../table/session.js").Session} session
   * @param {import("./spots.js").BettingSpots} spots
   */
  constructor(session, spots) {
    this.#session = session;
    this.#spots = spots;
  }

  async refresh() {
    const { turn, shoe } = this.#session.table;
    const moment = setting("edges") ? `${turn} ${shoe.number}` : "";
    set(this.toggle, { "aria-pressed": setting("edges") });
    if (moment === this.#pricedFor) return;
    this.#pricedFor = moment;
    const edges = moment ? await this.#session.connection.odds().catch(report) : null;
    if (moment !== this.#pricedFor) return;
    this.#spots.showEdges(edges?.bets ?? null);
    if (!edges) this.#pricedFor = "";
  }

  #switch() {
    choose("edges", !setting("edges"));
    if (setting("edges")) {
      toast(say("Each edge is what a bet loses on average, from the cards still unseen."));
    }
    this.refresh();
  }
}
