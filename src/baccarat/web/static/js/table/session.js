import { randomText } from "../api.js";
import { witness } from "../memory.js";
import { report } from "../parts/frame.js";
import { RuleChart } from "../parts/rule-chart.js";

/** @typedef {Api<"Act">["actions"]} Actions */

/** What the server last said, and acting on it. The screen may be some way behind. */
export class Session {
  /** @type {Promise<unknown>} */
  #acting = Promise.resolve();
  #contributedTo = "";

  /** @param {string} code @param {import("./line.js").Line} line @param {Api<"Welcome">} welcome */
  constructor(code, line, welcome) {
    this.code = code;
    this.line = line;
    this.rules = welcome.rules;
    this.chart = new RuleChart(welcome.rules.chart);
    this.publicAddress = welcome.public_address;
    this.table = welcome.table;
    this.you = welcome.you;
    this.clockEnds = 0;
  }

  /** @param {Api<"Welcome"> | Api<"Update">} message */
  learn(message) {
    this.table = message.table;
    this.you = message.you ?? this.you;
    this.clockEnds = performance.now() + 1000 * (this.table.clock?.seconds_left ?? 0);
    witness(this.table.shoe.next_commitment);
    this.#contribute();
  }

  get seat() {
    return this.table.seats.find((seat) => seat.number === this.you.seat);
  }

  /** @param {Api<"Legal">["action"]} action @param {string} [option] */
  legal(action, option) {
    return this.you.legal.find(
      (each) => each.action === action && (!option || each.option === option),
    );
  }

  /**
   * Requests go one at a time, and each is planned on the answer to the last.
   * @param {() => Actions} plan
   * @returns {Promise<boolean>} whether it was carried out
   */
  act(plan) {
    const done = this.#acting.then(async () => {
      const actions = plan();
      return actions.length > 0 && Boolean(await this.line.act(...actions).catch(report));
    });
    this.#acting = done.catch(() => {});
    return done;
  }

  /** Gives the next shoe some text that the server could not foresee when it committed to it. */
  #contribute() {
    const { seat, table } = this;
    const commitment = table.shoe.next_commitment;
    // Any action brings a seat back from away, and this one is not the player's own doing.
    if (!seat || seat.away || seat.number in table.shoe.next_contributions) return;
    if (this.#contributedTo === commitment || !this.legal("contribute")) return;
    this.#contributedTo = commitment;
    this.act(() => (this.legal("contribute") ? [{ type: "contribute", text: randomText() }] : []));
  }
}
