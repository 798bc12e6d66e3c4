import { button, fill, h, set } from "../dom.js";
import { cents } from "../money.js";
import { money, say } from "../text.js";

const FEW_CHIPS = 100_00;

/** Shows the balance. Offers more chips to whoever is short, and a seat to whoever is watching. */
export class Purse {
  #balance = h("b", { class: "balance" });
  #second = h("div");
  #session;

  /** @param {import("./session.js").Session} session @param {string} title */
  constructor(session, title) {
    this.#session = session;
    this.more = button(
      { class: "more", hidden: true },
      () => session.act(() => [{ type: "take-chips" }]),
      say("More chips"),
    );
    this.sit = button({ class: "primary", hidden: true }, () =>
      session.act(() => [{ type: "sit" }]),
    );
    this.element = h(
      "div",
      { class: "purse" },
      h("div", {}, h("small", {}, title), this.#balance),
      this.#second,
      this.more,
    );
  }

  /** @param {number} balance @param {string} label @param {Node | string} figure */
  show(balance, label, figure) {
    const session = this.#session;
    fill(this.#balance, money(balance));
    fill(this.#second, h("small", {}, label), h("b", {}, figure));
    const isShort = balance < Math.max(FEW_CHIPS, 20 * cents(session.rules.game.minimum));
    set(this.more, { hidden: !(isShort && session.legal("take-chips")) });
    set(this.sit, { hidden: Boolean(session.seat), "aria-disabled": !session.legal("sit") });
    if (session.legal("sit")) fill(this.sit, say("Take a seat"));
    else if (session.isInATournament) fill(this.sit, say("Watching until the next tournament"));
    else fill(this.sit, say("Watching: the table is full"));
  }
}
