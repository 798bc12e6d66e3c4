import { button, fill, h, set } from "../dom.js";
import { cents, plain, sum } from "../money.js";
import { report, toast } from "../parts/frame.js";
import { SIDES } from "../parts/names.js";
import { shell } from "../places.js";
import { MainButton, shortcut } from "../punto-banco/main-button.js";
import { Rack } from "../punto-banco/rack.js";
import { sound } from "../sound.js";
import { showInvitation } from "../table/invitation.js";
import { list, say, sayInSense, short } from "../text.js";
import { showHint } from "./hint.js";

/** @typedef {Record<string, number>} Draft Cents by bet. */

/** Makes up a bet, which stays in this browser until it is sent whole. That may begin before one's turn. */
export class BetSlip {
  main = new MainButton(() => this.#send());
  #amount = h("input", {
    type: "number",
    inputmode: "decimal",
    min: 0,
    step: "any",
    "data-amount": true,
    "data-digits": true,
  });
  #label = h("span");
  #invite = button({ class: "invite" }, () => showInvitation(this.#session), say("Invite"));
  /** The bet that the box and Max are for. */
  #chosen;
  /** Whether the box was the last thing used, so that a spot takes its amount and adds no chip. */
  #isTyped = false;
  #suspended = true;
  /** @type {{turn: number, dialog: HTMLDialogElement} | null} */
  #hint = null;
  #session;
  #changed;
  #rack;
  #buttons;

  /** @param {import("../table/session.js").Session} session @param {() => void} changed */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    this.#rack = new Rack(session);
    /** @type {Draft} */
    this.draft = session.progress.saved.draft ?? {};
    this.#chosen = Object.keys(this.draft)[0] ?? this.#lastHand ?? "banker";
    this.#buttons = {
      most: button(shortcut("M"), () => this.#stake(this.#room), say("Max")),
      clear: button(shortcut("C"), () => this.#write({}), say("Clear")),
      hint: button(shortcut("H"), () => this.#askForAHint(), say("Hint")),
    };
    this.#amount.addEventListener("input", () => {
      this.#stake(Math.max(0, Math.round(100 * this.#amount.valueAsNumber) || 0), true);
    });
    // No click, which would be refused so soon after the typing has changed the button.
    this.#amount.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" && this.isOpen && this.main.element.ariaDisabled !== "true") this.#send();
    });
    this.element = h(
      "div",
      { class: "betting" },
      this.#rack.element,
      h(
        "div",
        { class: "actions" },
        h("label", { class: "stake" }, this.#label, this.#amount),
        Object.values(this.#buttons),
      ),
      this.#invite,
      this.main.element,
      this.main.reveal,
    );
  }

  /** Whether this seat has a bet still to make. */
  get isOpen() {
    const { table, seat, you, isReady } = this.#session;
    if (table.kind !== "tournament" || !seat || this.#suspended) return false;
    return table.playing.includes(you.seat ?? 0) && !isReady;
  }

  /** Adds a chip to a spot. The other hand's stake moves across instead. @param {Api<"BetSheet">} bet */
  place({ name, title, minimum }) {
    const [staked, hand] = [this.draft[name] ?? 0, this.#hand];
    const isMoved = hand && SIDES.includes(name) && (hand !== name || this.#isTyped);
    this.#chosen = name;
    sound("chip");
    if (isMoved) return this.#stake(this.draft[hand]);
    const wanted = Math.max(cents(minimum), staked + this.#rack.chosen);
    const blanks = { bet: title, amount: short(this.#room) };
    if (this.#room < cents(minimum))
      return toast(say("You have too few chips left for {bet}.", blanks));
    if (wanted > this.#room) toast(say("The most that you can bet on {bet} is {amount}.", blanks));
    this.#stake(Math.min(wanted, this.#room));
  }

  /** Drops what the latest news has put out of date. */
  heard() {
    const { table, isReady } = this.#session;
    if (this.#hint?.turn !== table.turn) this.#hint?.dialog.close();
    const { draftFor } = this.#session.progress.saved;
    if (isReady || draftFor !== this.#coup) this.#write({});
  }

  suspend() {
    this.#suspended = true;
    this.#refresh();
  }

  resume() {
    this.#suspended = false;
    this.#refresh();
  }

  /** Names the coup that is being bet on. */
  get #coup() {
    const { shoe } = this.#session.table;
    return `${shoe.number}:${shoe.cards_left}`;
  }

  get #hand() {
    return SIDES.find((side) => side in this.draft);
  }

  /** The most that the chosen bet could be, beside the rest of the draft. */
  get #room() {
    const { you, rules } = this.#session;
    const onAHand = this.draft[this.#hand ?? ""] ?? cents(rules.game.minimum);
    const other = this.#chosen === "tie" ? onAHand : (this.draft.tie ?? 0);
    return Math.max(0, Math.min(cents(rules.game.maximum), cents(you.balance) - other));
  }

  /** Sets the stake on the chosen bet. @param {number} amount */
  #stake(amount, isTyped = false) {
    const replaced = this.#chosen === "tie" ? ["tie"] : SIDES;
    const kept = Object.entries(this.draft).filter(([bet]) => !replaced.includes(bet));
    const draft = { ...Object.fromEntries(kept), ...(amount > 0 && { [this.#chosen]: amount }) };
    this.#write(draft, isTyped);
  }

  /** @param {Draft} draft */
  #write(draft, isTyped = false) {
    if (!isTyped && !(this.#chosen in draft))
      this.#chosen = Object.keys(draft)[0] ?? this.#lastHand ?? "banker";
    [this.draft, this.#isTyped] = [draft, isTyped];
    this.#session.progress.save({ draft, draftFor: this.#coup });
    this.#refresh();
    this.#changed();
  }

  get #lastHand() {
    return SIDES.find((side) => side in this.#session.you.last_stakes);
  }

  /** What the main button would bet: the draft, or else the last bet if it can be afforded. */
  get #stakes() {
    const { last_stakes, balance } = this.#session.you;
    const drafted = Object.entries(this.draft).map(([bet, stake]) => [bet, plain(stake)]);
    if (drafted.length > 0) return Object.fromEntries(drafted);
    return this.#lastHand && sum(Object.values(last_stakes)) <= cents(balance) ? last_stakes : null;
  }

  #refresh() {
    const session = this.#session;
    const { table, seat, rules } = session;
    if (table.kind !== "tournament") return;
    const { most, clear, hint } = this.#buttons;
    const main = this.main.element;
    const [stakes, isDrafted] = [this.#stakes, Object.keys(this.draft).length > 0];
    const isAsked = this.isOpen && Boolean(session.legal("bet"));
    const amount = short(sum(Object.values(stakes ?? {})));
    set(most, { "aria-disabled": !this.isOpen });
    set(clear, { "aria-disabled": !this.isOpen || !isDrafted });
    set(hint, { "aria-disabled": !isAsked });
    set(main, { "aria-disabled": !(isAsked ? stakes : session.legal("ready")) });
    set(this.#amount, { readonly: !this.isOpen });
    fill(this.#label, rules.bets.find(({ name }) => name === this.#chosen)?.title);
    if (!this.#isTyped) this.#amount.value = String(this.draft[this.#chosen] / 100 || "");
    if (!table.under_way) fill(main, table.now.standings.length ? say("Rematch") : say("Start"));
    else if (!isAsked) fill(main, say("Waiting…"));
    else if (!stakes) fill(main, sayInSense("a button", "Bet"));
    else {
      const titles = rules.bets.filter(({ name }) => name in stakes).map(({ title }) => title);
      const label = isDrafted ? say("Bet {amount}", { amount }) : say("Rebet {amount}", { amount });
      fill(main, label, " ", h("small", {}, list(titles)));
    }

    this.main.show({ isRevealing: this.#suspended });
    const isPlaying = table.playing.includes(session.you.seat ?? 0);
    set(this.#invite, { hidden: Boolean(shell) || table.now.standings.length > 0 });
    set(this.element, { hidden: !seat, idle: !isPlaying && !this.#suspended });
  }

  #send() {
    const session = this.#session;
    const [{ turn }, stakes] = [session.table, this.#stakes];
    /** @type {import("../table/session.js").Actions} */
    const actions = session.legal("bet")
      ? [{ type: "bet", turn, stakes }]
      : [{ type: "ready", turn }];
    sound("chip");
    this.#amount.blur();
    return session.act(() => (session.table.turn === turn ? actions : []));
  }

  async #askForAHint() {
    const { connection, rules } = this.#session;
    const hint = await connection.hint().catch(report);
    if (!hint || hint.turn !== this.#session.table.turn) return;
    const dialog = showHint(hint, rules, (stakes) => {
      const entries = Object.entries(stakes).map(([bet, stake]) => [bet, cents(stake)]);
      this.#write(Object.fromEntries(entries));
    });
    this.#hint = { turn: hint.turn, dialog };
  }
}
