import { button, fill, h, set } from "../dom.js";
import { cents } from "../money.js";
import { money, say } from "../text.js";

const FEW_CHIPS = 100_00;

/** Shows the balance. Offers more chips to whoever is short, and a seat to whoever is watching. */
export class Purse {
  #balance = h("b", { class: "balance" });
  #second = h("div");
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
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
      h("div", {}, h("small", {}, say("Balance")), this.#balance),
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
    fill(this.sit, session.legal("sit") ? say("Take a seat") : say("Watching: the table is full"));
  }
}
