/** Shows one question: its lesson, its cards or roads, and the ways to answer it. */

import { button, fill, h, set } from "../dom.js";
import { Pace } from "../pace.js";
import { CardHand } from "../parts/hand.js";
import { Scoreboard } from "../parts/roads.js";
import { say } from "../text.js";

export class QuestionView {
  #teaching = h("div", { class: "teaching" });
  #cloth = h("div", { class: "cloth" });
  #prompt = h("h2", { id: "prompt" });
  #answers = h("div", { class: "answers" });
  #roads = new Scoreboard();
  /** Focus goes here with each question, so that a screen reader reads it from the top. */
  element = h(
    "div",
    { class: "question-view", tabindex: -1, role: "group", "aria-labelledby": "prompt" },
    this.#teaching,
    this.#cloth,
    this.#prompt,
    this.#answers,
  );

  /** @param {(answer: string | null) => unknown} answer */
  constructor(answer) {
    this.answer = answer;
  }

  /** @param {Api<"Problem">} question */
  ask({ heading, teaching, hands, roads, road_names, prompt, options, takes_amount }) {
    fill(
      this.#teaching,
      heading && h("h2", {}, heading),
      teaching.map((text) => h("p", {}, text)),
    );
    set(this.#cloth, { hidden: !roads && !hands.length, class: roads ? "roads" : "cloth" });
    if (roads) {
      this.#roads.show(roads);
      fill(
        this.#cloth,
        h(
          "div",
          { class: "scoreboard" },
          road_names.map((name) => this.#roads.road(name)),
        ),
      );
    } else {
      this.#lay(hands);
    }
    fill(this.#prompt, prompt);
    const amount = h("input", {
      inputmode: "decimal",
      "data-digits": true,
      "aria-label": say("Amount"),
      autocomplete: "off",
      required: true,
      maxlength: 30,
    });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.answer(amount.value);
    };
    set(this.#answers, { inert: false, "data-count": options.length });
    fill(
      this.#answers,
      takes_amount &&
        h("form", { onsubmit }, amount, h("button", { class: "primary" }, say("Answer"))),
      options.map(({ key, label }) =>
        button(
          { "aria-keyshortcuts": key.toUpperCase(), "data-key": key },
          () => this.answer(key),
          label,
          key !== label && h("kbd", { "aria-hidden": true }, key.toUpperCase()),
        ),
      ),
    );
    (takes_amount ? amount : this.element).focus({ preventScroll: true });
  }

  /** @param {Api<"ShownHand">[]} hands */
  #lay(hands) {
    const names = hands.map(({ name }) => name);
    const laid = hands.map(({ name, cards, total }, place) => {
      const hand = CardHand.named(name, place, names);
      for (const card of cards) {
        const element = hand.receive(Pace.instant(), this.#cloth);
        if (card) element.turn(card);
      }
      hand.total = total;
      return hand;
    });
    fill(set(this.#cloth, { style: { "--hands": Math.max(2, hands.length) } }), laid);
  }

  /** @param {string | null} given @param {Api<"Verdict">} verdict */
  mark(given, { solution }) {
    set(this.#answers, { inert: true });
    for (const option of this.#answers.querySelectorAll("button")) {
      const key = option.dataset.key ?? "";
      set(option, {
        "data-marked": solution.right.includes(key) ? "right" : key === given ? "wrong" : null,
      });
    }
    if (solution.hands.length > 0) this.#lay(solution.hands);
  }
}
