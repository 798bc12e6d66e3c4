import { randomText } from "../hex.js";
import { report } from "../parts/frame.js";
import { RuleChart } from "../parts/rule-chart.js";
import { noteCommitment } from "../storage.js";
import { Progress } from "./progress.js";

/** @typedef {Api<"Act">["actions"]} Actions */
/** @typedef {Api<"NarratedEvent">["event"]["kind"]} EventKind */
/**
 * All that is known of the table at one moment. Updates add up to what a welcome would say.
 * @typedef {object} Moment
 * @property {Api<"Welcome">["table"]} table
 * @property {Api<"You">} you
 * @property {Api<"LogEntry">[]} log
 * @property {Api<"Roads"> | null} roads
 * @property {(Api<"Roads"> | null)[]} roadsBefore Each coup of the last round.
 */

const NOT_WORTH_LOGGING = ["stakes-changed", "readied", "contributed"];

/** @param {{events: Api<"NarratedEvent">[]}} entry @param {EventKind[]} kinds */
export const tellsOf = ({ events }, ...kinds) =>
  events.some(({ event }) => kinds.includes(event.kind));

/** @param {{number: number, name: string}[]} seats */
export const namesBySeat = (seats) =>
  Object.fromEntries(seats.map(({ number, name }) => [number, name]));

/** Holds what the server last said, and sends actions. The screen may be some way behind. */
export class Session {
  clockEnds = 0;
  /** @type {Promise<unknown>} */
  #acting = Promise.resolve();
  #contributedTo = "";
  #logLength;

  /** @param {string} code @param {import("./connection.js").Connection} connection @param {Api<"Welcome">} welcome */
  constructor(code, connection, welcome) {
    this.code = code;
    this.connection = connection;
    this.rules = welcome.rules;
    this.chart = new RuleChart(welcome.rules.chart);
    this.progress = new Progress(code);
    this.publicAddress = welcome.public_address;
    this.now = momentOf(welcome);
    this.#logLength = welcome.log_length;
  }

  /** @param {Api<"Welcome"> | Api<"Update">} message */
  learn(message) {
    if (message.type === "welcome") this.#contributedTo = "";
    this.now = message.type === "welcome" ? momentOf(message) : this.#after(message);
    this.clockEnds = performance.now() + 1000 * (this.table.clock?.seconds_left ?? 0);
    noteCommitment(this.table.shoe.next_commitment);
    this.#contribute();
  }

  get table() {
    return this.now.table;
  }

  get you() {
    return this.now.you;
  }

  get seat() {
    return this.table.seats.find((seat) => seat.number === this.you.seat);
  }

  get isReady() {
    const { seat } = this;
    return Boolean(seat && "ready" in seat && seat.ready);
  }

  get isInATournament() {
    return this.table.kind === "tournament" && this.table.under_way;
  }

  /** @param {Api<"Legal">["action"]} action @param {string} [option] */
  legal(action, option) {
    return this.you.legal.find(
      (each) => each.action === action && (!option || each.option === option),
    );
  }

  /**
   * Sends actions, one request at a time. Each is planned on the answer to the last.
   * @param {() => Actions} plan
   * @returns {Promise<boolean>} whether it was carried out
   */
  act(plan) {
    const done = this.#acting.then(async () => {
      const actions = plan();
      return actions.length > 0 && Boolean(await this.connection.act(...actions).catch(report));
    });
    this.#acting = done.catch(() => {});
    return done;
  }

  /** @param {Api<"Update">} update @returns {Moment} */
  #after(update) {
    const { now } = this;
    const { table, events, roads_between } = update;
    const you = update.you ?? now.you;
    const entry = {
      version: table.version,
      seat: you.seat,
      names: namesBySeat(table.seats),
      events,
    };
    const isLogged = events.some(({ event }) => !NOT_WORTH_LOGGING.includes(event.kind));
    return {
      table,
      you,
      log: isLogged ? [...now.log, entry].slice(-this.#logLength) : now.log,
      roads: update.roads ?? now.roads,
      roadsBefore: tellsOf(update, "coup-dealt") ? [now.roads, ...roads_between] : now.roadsBefore,
    };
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

/** @param {Api<"Welcome">} welcome @returns {Moment} */
const momentOf = ({ table, you, log, roads, last_round }) => ({
  table,
  you,
  log,
  roads,
  roadsBefore: [last_round.roads_before, ...last_round.roads_between],
});
