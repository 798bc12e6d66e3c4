import { chip, DENOMINATIONS } from "../art/chips.js";
import { button, fill, h, set } from "../dom.js";
import { recall, remember } from "../memory.js";
import { cents, plain, short, sum } from "../money.js";
import { toast } from "../parts/frame.js";
import { sound } from "../sound.js";

/** @typedef {import("../table/session.js").Actions} Actions */
/** @typedef {Record<string, string>} Stakes */

const CHIPS_IN_THE_RACK = 7;

/** The rack of chips and the buttons. The stakes themselves are kept by the server. */
export class Betting {
  /** Takes the place of Deal while cards are being shown. */
  reveal = h("button", {
    type: "button",
    class: "primary deal",
    "aria-keyshortcuts": "D",
    hidden: true,
  });
  #suspended = true;
  #askedForAShoe = false;
  /** Bets that are on their way, so that a quick Deal need not wait for the server. */
  #unconfirmed = 0;
  #session;
  #progress;
  #chip;
  #buttons;

  /** @param {import("../table/session.js").Session} session @param {import("./progress.js").Progress} progress */
  constructor(session, progress) {
    this.#session = session;
    this.#progress = progress;
    const values = chipsFor(session.rules);
    const usual = values.find(
      (value) => value >= Math.max(2500, cents(session.rules.game.minimum)),
    );
    const kept = recall(`chip:${session.code}`, 0);
    this.#chip = values.includes(kept) ? kept : (usual ?? values[values.length - 1]);
    const rack = values.map((value, place) => {
      const onchange = () => {
        this.#chip = value;
        remember(`chip:${session.code}`, value);
        sound("chip");
      };
      const radio = { type: "radio", name: "chip", checked: value === this.#chip, onchange };
      return h(
        "label",
        {},
        h("input", {
          ...radio,
          "aria-label": `Chip of ${short(value)}`,
          "aria-keyshortcuts": place + 1,
        }),
        chip(value),
      );
    });

    /** @param {string} label @param {string} key @param {() => Actions} plan */
    const action = (label, key, plan) =>
      button({ "aria-keyshortcuts": key, title: `Key: ${key}` }, () => this.#send(plan), label);
    this.#buttons = {
      undo: action("Undo", "U", () => this.#replaceStakes(progress.before(this.#stakes))),
      clear: action("Clear", "C", () => this.#replaceStakes({})),
      rebet: action("Rebet", "R", () => this.#replaceStakes(session.you.last_stakes)),
      double: action("Double", "X", () => this.#add(this.#stakes)),
      free: action("Free hand", "F", () => (session.legal("clear") ? [] : [this.#ready()])),
      deal: button({ class: "primary deal", "aria-keyshortcuts": "D", title: "Key: D" }, () =>
        this.#deal(),
      ),
    };
    const { deal, ...others } = this.#buttons;
    this.element = h(
      "div",
      { class: "betting" },
      h("div", { class: "rack", role: "radiogroup", "aria-label": "Chips" }, rack),
      h("div", { class: "actions" }, Object.values(others)),
      deal,
      this.reveal,
    );
  }

  /** @param {Api<"BetSheet">} bet */
  place(bet) {
    const value = this.#chip;
    this.#send(() => {
      const least = cents(this.#session.legal("bet", bet.name)?.least);
      if (least > value)
        toast(`The minimum on ${bet.title} is ${short(least)}, so that is staked.`);
      return this.#add({ [bet.name]: plain(Math.max(least, value)) });
    });
  }

  /** A new table shows its burn at once. Later shoes wait for a bet, so the last roads can be read. */
  openFirstShoe() {
    const session = this.#session;
    if (this.#askedForAShoe || session.table.shoe.number > 0 || !session.seat) return;
    this.#askedForAShoe = true;
    session.act(() => this.#newShoe());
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
    return !this.#staked && !session.legal("bet") && Boolean(session.legal("take-chips"));
  }

  get #staked() {
    return this.#unconfirmed > 0 || Object.keys(this.#stakes).length > 0;
  }

  #refresh() {
    const { seat, table, you } = this.#session;
    const { undo, clear, rebet, double, free, deal } = this.#buttons;
    const staked = this.#staked;
    const again = sum(Object.values(you.last_stakes));
    const canRebet = !staked && again > 0 && again <= cents(you.balance);
    const ready = Boolean(seat && "ready" in seat && seat.ready);
    const shared = table.seats.some((each) => each !== seat && !each.computer && !each.away);
    const needsShoe = !staked && this.#newShoe().length > 0;
    /** @type {[HTMLElement, unknown][]} */
    const allowed = [
      [undo, staked || this.#progress.before(this.#stakes)],
      [clear, staked],
      [rebet, canRebet],
      [double, staked],
      [free, !staked && !ready],
      [deal, !ready && (staked || canRebet || needsShoe || this.isBroke)],
    ];
    for (const [element, when] of allowed)
      set(element, { "aria-disabled": this.#suspended || !when });
    fill(free, shared ? "Sit out" : "Free hand");
    const dealing = shared ? "Ready" : "Deal";
    if (this.isBroke) fill(deal, "More chips");
    else if (ready) fill(deal, "Waiting…");
    else if (needsShoe) fill(deal, "New shoe");
    else fill(deal, canRebet ? `Rebet & ${dealing.toLowerCase()}` : dealing);

    const [shown, hidden] = this.#suspended ? [this.reveal, deal] : [deal, this.reveal];
    const hadFocus = document.activeElement === hidden;
    set(shown, { hidden: false });
    set(hidden, { hidden: true });
    if (hadFocus) shown.focus({ preventScroll: true });
    set(this.element, { hidden: !seat });
  }

  /** What was pressed during one turn is never carried into the next. @param {() => Actions} plan */
  async #send(plan) {
    const session = this.#session;
    const { turn } = session.table;
    this.#unconfirmed++;
    this.#refresh();
    await session.act(() => (session.table.turn === turn ? plan() : []));
    this.#unconfirmed--;
    this.#refresh();
  }

  /** Does what its label said when it was pressed, even if a bet has been refused since. */
  #deal() {
    const session = this.#session;
    if (this.#staked) this.#send(() => (session.legal("clear") ? [this.#ready()] : []));
    else if (this.isBroke) this.#send(() => [{ type: "take-chips" }]);
    else if (this.#newShoe().length > 0) this.#send(() => this.#newShoe());
    else this.#send(() => [...this.#replaceStakes(session.you.last_stakes), this.#ready()]);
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
    if (Object.keys(stakes).length === 0) return [];
    sound("chip");
    return [...this.#newShoe(), { type: "bet", turn: this.#session.table.turn, stakes }];
  }

  /** @param {Stakes | undefined} stakes @returns {Actions} */
  #replaceStakes(stakes) {
    if (!stakes) return [];
    const { turn } = this.#session.table;
    return this.#session.legal("clear")
      ? [{ type: "clear", turn }, ...this.#add(stakes)]
      : this.#add(stakes);
  }
}

/** @param {Api<"RuleSheet">} rules */
function chipsFor({ bets, game }) {
  const smallest = Math.min(...bets.map((bet) => cents(bet.minimum)));
  const least = Math.max(smallest, Math.floor(cents(game.minimum) / 25));
  const fitting = DENOMINATIONS.filter((value) => value >= least && value <= cents(game.maximum));
  return fitting.length > 0 ? fitting.slice(0, CHIPS_IN_THE_RACK) : [cents(game.minimum)];
}
