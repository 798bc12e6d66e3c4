/** The pad on which results from a real table are tapped in. */

import { button, capitalized, fill, h, saveAs, set } from "../dom.js";
import { counted } from "../money.js";
import { keepTaps, keptTaps } from "./keeping.js";

/** @typedef {import("./keeping.js").Tap} Tap */

const SIDES = ["player", "banker"];

export class Pad {
  #shoes = keptTaps().shoes;
  #cleared = keptTaps().cleared;
  #pairs = SIDES.map((side) => {
    const toggle = button(
      { class: side, "aria-pressed": false },
      () => set(toggle, { "aria-pressed": toggle.ariaPressed !== "true" }),
      `${side} pair`,
    );
    return toggle;
  });
  #undo = button({ "aria-keyshortcuts": "U" }, () => this.#takeBack(), "Undo");
  #newShoe = button(
    { "aria-keyshortcuts": "N" },
    () => this.#change([...this.#shoes, []]),
    "New shoe",
  );
  #save = button({ class: "quiet" }, () => saveAs("scorecard.csv", this.#csv()), "Save CSV");
  #clear = button({ class: "quiet" }, () => this.#change([[]], this.#shoes), "Clear all");
  #status = h("p", { class: "aside", role: "status" });
  element = h(
    "div",
    { class: "pad" },
    h(
      "div",
      { class: "pairs", role: "group", "aria-label": "Pairs in the next coup" },
      this.#pairs,
    ),
    h(
      "div",
      { class: "winners" },
      ["player", "tie", "banker"].map((winner) =>
        button(
          { class: winner, "aria-keyshortcuts": winner[0].toUpperCase() },
          () => this.#tap(winner),
          winner,
        ),
      ),
    ),
    h("div", { class: "buttons" }, this.#undo, this.#newShoe),
    this.#status,
    h("div", { class: "buttons" }, this.#save, this.#clear),
    h(
      "p",
      { class: "aside" },
      "Only this browser has these results, and Safari may erase them after a week away. Save CSV keeps a copy.",
    ),
  );

  /** @param {import("./findings.js").Findings} findings */
  constructor(findings) {
    this.findings = findings;
    // Another tab's taps would otherwise be overwritten by this one's next.
    addEventListener("storage", ({ key }) => {
      if (key !== "scorecard") return;
      ({ shoes: this.#shoes, cleared: this.#cleared } = keptTaps());
      if (!this.element.hidden) this.show();
    });
  }

  show() {
    const coups = this.#shoes.flat().length;
    const shoe = this.#shoes.at(-1) ?? [];
    set(this.#undo, { "aria-disabled": !coups && !this.#cleared });
    set(this.#newShoe, { "aria-disabled": !shoe.length });
    for (const each of [this.#save, this.#clear]) set(each, { "aria-disabled": !coups });
    fill(this.#status, this.#news());
    this.findings.ask(coups ? { content: this.#csv(), options: { shoe: "last" } } : null);
  }

  #news() {
    const number = this.#shoes.length;
    const shoe = this.#shoes[number - 1];
    const last = shoe.at(-1);
    if (last) {
      const marks = [last.winner, ...last.pairs.map((side) => `${side} pair`)].map(capitalized);
      return `Shoe ${number}, ${counted(shoe.length, "coup")}. The last was ${marks.join(", ")}.`;
    }
    if (number > 1)
      return `Shoe ${number}. The roads show shoe ${number - 1} until you tap a result.`;
    if (this.#cleared) return "Cleared. Undo brings it all back.";
    return "Shoe 1. Mark any pairs, then tap the winner. The keys are P, T, B and U.";
  }

  /** @param {string} winner */
  #tap(winner) {
    const pairs = SIDES.filter((_, place) => this.#pairs[place].ariaPressed === "true");
    for (const toggle of this.#pairs) set(toggle, { "aria-pressed": false });
    this.#change([...this.#shoes.slice(0, -1), [...(this.#shoes.at(-1) ?? []), { winner, pairs }]]);
  }

  #takeBack() {
    const earlier = this.#shoes.slice(0, -1);
    const shoe = this.#shoes.at(-1) ?? [];
    if (shoe.length) this.#change([...earlier, shoe.slice(0, -1)]);
    else if (earlier.length) this.#change(earlier);
    else this.#change(this.#cleared ?? [[]], []);
  }

  /** @param {Tap[][]} shoes @param {Tap[][]} [cleared] */
  #change(shoes, cleared = this.#cleared) {
    [this.#shoes, this.#cleared] = [shoes, cleared?.length ? cleared : undefined];
    keepTaps({ shoes, cleared: this.#cleared });
    this.show();
  }

  /** Somebody who marks no pairs is not keeping them, which is unlike there being none. */
  #csv() {
    const sides = this.#shoes.flat().some((tap) => tap.pairs.length) ? SIDES : [];
    const rows = this.#shoes.flatMap((shoe, place) =>
      shoe.map(({ winner, pairs }, coup) => [
        place + 1,
        coup + 1,
        winner,
        ...sides.map((side) => (pairs.includes(side) ? "yes" : "no")),
      ]),
    );
    const header = ["shoe", "coup", "winner", ...sides.map((side) => `${side}_pair`)];
    return [header, ...rows].map((row) => `${row.join(",")}\r\n`).join("");
  }
}
