import { button, fill, h, set } from "../dom.js";
import { cents, plain, sum } from "../money.js";
import { toast } from "../parts/frame.js";
import { sound } from "../sound.js";
import { say, short } from "../text.js";
import { MainButton, shortcut } from "./main-button.js";
import { Rack } from "./rack.js";

/** @typedef {import("../table/session.js").Actions} Actions */
/** @typedef {Record<string, string>} Stakes */
/**
 * @typedef {object} Press
 * @property {HTMLElement} [button]
 * @property {{bet: string, value: number}} [chips]
 * @property {boolean[]} [forecast] As `Betting.#forecast`, once it is carried out.
 */

/** Takes bets, with a rack of chips and the buttons. The stakes themselves are kept by the server. */
export class Betting {
  main = new MainButton(() => this.#deal());
  #suspended = true;
  #askedForAShoe = false;
  /** Presses that the table has yet to answer. Each is shown, and a quick Deal need not wait for them. @type {Set<Press>} */
  #onTheWay = new Set();
  #session;
  #showChips;
  #rack;
  #buttons;

  /** @param {import("../table/session.js").Session} session @param {(chips: {bet: string, value: number}[]) => void} showChips Those on their way. */
  constructor(session, showChips) {
    this.#session = session;
    this.#showChips = showChips;
    this.#rack = new Rack(session);

    /** @param {string} label @param {string} key @param {(press: Press) => unknown} act */
    const action = (label, key, act) => {
      const press = () => void act({ button: element });
      const element = button(shortcut(key), press, label);
      return element;
    };
    this.#buttons = {
      undo: action(say("Undo"), "U", (press) => this.#undo(press)),
      clear: action(say("Clear"), "C", (press) =>
        this.#change(press, () => this.#replaceStakes({}), { clears: true }),
      ),
      rebet: action(say("Rebet"), "R", (press) => this.#change(press, () => this.#rebet())),
      double: action(say("Double"), "X", (press) =>
        this.#change(press, () => this.#add(this.#stakes)),
      ),
      free: action(say("Free hand"), "F", (press) =>
        this.#send(press, () => (session.legal("clear") ? [] : [this.#ready()])),
      ),
    };
    this.element = h(
      "div",
      { class: "betting" },
      this.#rack.element,
      h("div", { class: "actions" }, Object.values(this.#buttons)),
      this.main.element,
      this.main.reveal,
    );
  }

  /** @param {Api<"BetSheet">} bet */
  place(bet) {
    const value = this.#rack.chosen;
    this.#change({ chips: { bet: bet.name, value } }, () => {
      const least = cents(this.#session.legal("bet", bet.name)?.least);
      const blanks = { bet: bet.title, amount: short(least) };
      if (least > value) toast(say("The minimum on {bet} is {amount}, so that is staked.", blanks));
      return this.#add({ [bet.name]: plain(Math.max(least, value)) });
    });
  }

  /** Opens a new table's first shoe, to show its burn. Later shoes wait for a bet, so the last roads can be read. */
  openFirstShoe() {
    const session = this.#session;
    if (this.#askedForAShoe || session.table.shoe.number > 0 || !session.seat) return;
    this.#askedForAShoe = true;
    session.act(() => this.#newShoe());
  }

  /** Stakes and deals in one request, unless the turn is over or the signal has come. @param {Stakes} stakes @param {number} turn @param {AbortSignal} signal */
  playRound(stakes, turn, signal) {
    const session = this.#session;
    const isWanted = () => !signal.aborted && session.table.turn === turn;
    return session.act(() => (isWanted() ? [...this.#add(stakes), this.#ready()] : []));
  }

  suspend() {
    this.#suspended = true;
    this.#refresh();
  }

  resume() {
    this.#suspended = false;
    this.#refresh();
  }

  get #stakes() {
    const { seat } = this.#session;
    return seat && "stakes" in seat ? seat.stakes : {};
  }

  get isBroke() {
    const session = this.#session;
    return !hasAny(this.#stakes) && !session.legal("bet") && Boolean(session.legal("take-chips"));
  }

  get #staked() {
    return Boolean(this.#forecast.at(-1));
  }

  /**
   * Whether there are stakes at each step that Undo goes back through, and last now, if the table
   * takes all that is on its way. The buttons follow this, so no reply changes them under a finger.
   */
  get #forecast() {
    const expected = [...this.#onTheWay].findLast((press) => press.forecast)?.forecast;
    return expected ?? [...this.#steps, this.#stakes].map(hasAny);
  }

  /** The stakes as they were before each change in this turn. */
  get #steps() {
    const { undo } = this.#session.progress.saved;
    return undo?.turn === this.#session.table.turn ? undo.steps : [];
  }

  #refresh() {
    const { seat, table, you, isReady } = this.#session;
    const { undo, clear, rebet, double, free } = this.#buttons;
    const deal = this.main.element;
    const staked = this.#staked;
    const again = sum(Object.values(you.last_stakes));
    const canRebet =
      !staked && again > 0 && again <= cents(you.balance) + sum(Object.values(this.#stakes));
    const shared = table.seats.some((each) => each !== seat && !each.computer && !each.away);
    const needsShoe = !staked && this.#newShoe().length > 0;
    /** @type {[HTMLElement, unknown][]} */
    const allowed = [
      [undo, staked || this.#forecast.length > 1],
      [clear, staked],
      [rebet, canRebet],
      [double, staked],
      [free, !staked && !isReady],
      [deal, !isReady && (staked || canRebet || needsShoe || this.isBroke)],
    ];
    const presses = [...this.#onTheWay];
    for (const [element, when] of allowed) {
      const waiting = presses.some((press) => press.button === element);
      set(element, { "aria-disabled": this.#suspended || !when, "data-waiting": waiting });
    }
    this.#showChips(presses.flatMap(({ chips }) => chips ?? []));
    fill(free, shared ? say("Sit out") : say("Free hand"));
    if (this.isBroke) fill(deal, say("More chips"));
    else if (isReady) fill(deal, say("Waiting…"));
    else if (needsShoe) fill(deal, say("New shoe"));
    else if (canRebet) fill(deal, shared ? say("Rebet & ready") : say("Rebet & deal"));
    else fill(deal, shared ? say("Ready") : say("Deal"));

    this.main.show({ isRevealing: this.#suspended });
    set(this.element, { hidden: !seat });
  }

  /**
   * Sends what a press asks for, unless the turn has ended since.
   * @param {Press} press
   * @param {() => Actions} plan
   * @param {(before: Stakes) => Stakes[]} [stepsAfter] What Undo is left with, if it is carried out.
   */
  async #send(press, plan, stepsAfter) {
    const session = this.#session;
    const { turn } = session.table;
    let before = this.#stakes;
    this.#onTheWay.add(press);
    this.#refresh();
    const isDone = await session.act(() => {
      before = this.#stakes;
      return session.table.turn === turn ? plan() : [];
    });
    if (isDone && stepsAfter) session.progress.save({ undo: { turn, steps: stepsAfter(before) } });
    this.#onTheWay.delete(press);
    this.#refresh();
  }

  /** @param {Press} press @param {() => Actions} plan */
  #change(press, plan, { clears = false } = {}) {
    const forecast = [...this.#forecast, !clears];
    return this.#send({ ...press, forecast }, plan, (before) => [...this.#steps, before]);
  }

  /** @param {Press} press */
  #undo(press) {
    const plan = () => this.#replaceStakes(this.#steps.at(-1) ?? {});
    const forecast = this.#forecast.slice(0, -1);
    return this.#send({ ...press, forecast }, plan, () => this.#steps.slice(0, -1));
  }

  /** Does what its label said when it was pressed, even if a bet has been refused since. */
  #deal() {
    const session = this.#session;
    if (this.#staked) return this.#send({}, () => (session.legal("clear") ? [this.#ready()] : []));
    if (this.isBroke) return this.#send({}, () => [{ type: "take-chips" }]);
    if (this.#newShoe().length > 0) return this.#send({}, () => this.#newShoe());
    return this.#send({}, () => [...this.#rebet(), this.#ready()]);
  }

  #rebet() {
    return this.#replaceStakes(this.#session.you.last_stakes);
  }

  /** @returns {Actions[number]} */
  #ready() {
    return { type: "ready", turn: this.#session.table.turn };
  }

  /** @returns {Actions} */
  #newShoe() {
    const { table, rules } = this.#session;
    // With no cut card, every coup brings its own shoe.
    return table.shoe.in_play || rules.cut_card === null ? [] : [{ type: "shuffle" }];
  }

  /** @param {Stakes} stakes @returns {Actions} */
  #add(stakes) {
    if (!hasAny(stakes)) return [];
    sound("chip");
    return [...this.#newShoe(), { type: "bet", turn: this.#session.table.turn, stakes }];
  }

  /** @param {Stakes} stakes @returns {Actions} */
  #replaceStakes(stakes) {
    const { turn } = this.#session.table;
    return this.#session.legal("clear")
      ? [{ type: "clear", turn }, ...this.#add(stakes)]
      : this.#add(stakes);
  }
}

/** @param {Stakes} stakes */
const hasAny = (stakes) => Object.keys(stakes).length > 0;
