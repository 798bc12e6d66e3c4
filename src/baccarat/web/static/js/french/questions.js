import { button, fill, h, set } from "../dom.js";
import { cents, plain, short } from "../money.js";
import { report } from "../parts/frame.js";
import { HOW_TO_SQUEEZE } from "../parts/hand.js";
import { PlayingCard } from "../parts/playing-card.js";
import { sound } from "../sound.js";

const USUAL_STAKE_IN_MINIMUMS = 4;

/** What the table is asking you, the answers that it will take, and a hint. */
export class Questions {
  element = h("div", {
    class: "question",
    role: "group",
    "aria-label": "Your answer",
    tabindex: -1,
  });
  #advice = h("div", { class: "advice", role: "status", onclick: () => fill(this.#advice) });
  panel = h("section", { class: "panel choices", tabindex: 0 });
  #shown = "";
  #turn = 0;
  #session;
  #dealer;

  /** @param {import("../table/session.js").Session} session @param {import("../table/dealer.js").Dealer} dealer */
  constructor(session, dealer) {
    this.#session = session;
    this.#dealer = dealer;
  }

  /** The cards may still be moving, but the question on the screen has been answered. */
  lockIfStale() {
    if (this.#session.table.turn === this.#turn) return;
    for (const each of this.element.querySelectorAll("button"))
      set(each, { "aria-disabled": true });
  }

  /** @param {Api<"FrenchState">} table @param {Api<"You">} you */
  show(table, { question, seat }) {
    const own = table.seats.find(({ number }) => number === seat);
    const speaker = table.seats.find(({ number }) => number === table.asked?.seat);
    // Drawn again only on a change, so that an amount being typed is kept.
    const shown = JSON.stringify([
      table.turn,
      question,
      own?.away,
      own?.leaving,
      seat,
      table.paused,
      !question && table.seats.length,
    ]);
    if (shown === this.#shown) return;
    [this.#shown, this.#turn] = [shown, table.turn];
    const hadFocus = document.activeElement?.matches(".question, .question *, playing-card, body");
    set(this.element, { hidden: !own });
    fill(this.#advice);
    this.#showTerms();
    if (question) this.#ask(question, table.turn);
    else if (own?.leaving) this.#wait("You leave when this coup is settled.", "Stay after all");
    else if (own?.away) this.#wait("Your time ran out, so you are sitting out.", "I am back");
    else if (table.seats.length < 2)
      this.#wait("This game takes two. Press Invite for a link to send.");
    else if (table.paused)
      this.#wait("The others have played a while without you, and pause.", "Play on");
    else if (!speaker) this.#wait("The table is waiting.", "Play on");
    else this.#wait(`${speaker.name} is deciding…`);
    if (hadFocus) this.element.focus({ preventScroll: true });
  }

  /** The question would give the total away, so it waits for the cards. */
  offerToTurn() {
    const turn = button(
      { class: "primary", "aria-keyshortcuts": "D" },
      PlayingCard.turnAllOffered,
      "Turn cards",
    );
    this.#shown = "";
    this.#showTerms();
    fill(this.element, h("p", {}, HOW_TO_SQUEEZE), h("div", { class: "answers" }, turn));
  }

  #showTerms() {
    const terms = this.#session.rules.glossary.map((text) => h("p", { class: "aside" }, text));
    fill(set(this.panel, { asked: false }), h("h2", {}, "The table's words"), terms);
  }

  /** @param {string} text @param {string} [goOn] */
  #wait(text, goOn) {
    const session = this.#session;
    const ready = () => session.act(() => [{ type: "ready", turn: session.table.turn }]);
    if (goOn) this.#dealer.whisper(text);
    fill(
      this.element,
      h("p", {}, text),
      h(
        "div",
        { class: "answers" },
        goOn && button({ class: "primary", "aria-keyshortcuts": 1 }, ready, goOn),
      ),
    );
  }

  /** @param {Api<"YourQuestion">} question @param {number} turn */
  #ask({ text, offers }, turn) {
    const ranged = offers.find(({ least, most }) => least !== most);
    const box = h("input", { inputmode: "decimal", "aria-label": "Amount", autocomplete: "off" });
    const buttons = offers.map(({ choice, title, least, most, meaning }, place) => {
      const answer = () => {
        sound("chip");
        const amount = least === most ? least : box.value;
        this.#session.act(() =>
          this.#session.table.turn === turn ? [{ type: "choose", turn, choice, amount }] : [],
        );
      };
      const fixed = least !== null && least === most && h("small", {}, short(cents(least)));
      // Drawing and standing look alike, so that neither seems to be the advice.
      const leads = place === 0 && (offers.length === 1 || least !== most || choice === "deal");
      const attributes = {
        class: leads ? "primary" : "",
        title: meaning,
        "data-choice": choice,
        "aria-keyshortcuts": place + 1,
      };
      return button(attributes, answer, title, fixed);
    });
    box.addEventListener("keydown", (event) => event.key === "Enter" && buttons[0].click());
    const hint = button({ class: "quiet", "aria-keyshortcuts": "H" }, () => this.#hint(), "Hint");
    const amount =
      ranged &&
      amountPicker(
        box,
        cents(ranged.least),
        cents(ranged.most),
        cents(this.#session.rules.game.minimum),
      );
    fill(this.element, h("p", {}, text), h("div", { class: "answers" }, amount, buttons, hint));
    fill(
      set(this.panel, { asked: true }),
      h("h2", {}, "Your choices"),
      h(
        "dl",
        {},
        offers.flatMap(({ title, meaning }, place) => [
          h("dt", {}, h("kbd", {}, place + 1), title),
          h("dd", {}, meaning),
        ]),
      ),
    );
    this.element.append(this.#advice);
    this.#dealer.whisper(
      `${text} ${offers.map(({ title }, place) => `${place + 1}: ${title}`).join(". ")}.`,
    );
    sound("turn");
  }

  async #hint() {
    const hint = await this.#session.line.hint().catch(report);
    if (!hint || hint.turn !== this.#turn) return;
    fill(
      this.#advice,
      hint.sentences.map((sentence) => h("p", {}, sentence)),
    );
    for (const each of this.element.querySelectorAll("button")) {
      const advised = each.dataset.choice === hint.best;
      set(each, { advised }).classList.toggle("primary", advised);
    }
  }
}

/** A slider in round steps, beside a box for any amount. @param {HTMLInputElement} box @param {number} least @param {number} most @param {number} step */
function amountPicker(box, least, most, step) {
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  const value = Math.max(Math.ceil(least / step), least > step ? 0 : USUAL_STAKE_IN_MINIMUMS);
  const slider = h("input", {
    type: "range",
    min: first,
    max: last,
    value,
    "aria-label": "Amount, in steps",
  });
  const follow = () => {
    const amount = Math.min(most, Math.max(least, slider.valueAsNumber * step));
    box.value = plain(amount).replace(/\.00$/, "");
    set(slider, { "aria-valuetext": box.value });
  };
  slider.addEventListener("input", follow);
  box.addEventListener("input", () => {
    const typed = Number(box.value.replaceAll(",", ""));
    if (typed > 0) slider.valueAsNumber = Math.min(last, Math.round((100 * typed) / step));
  });
  follow();
  return h("div", { class: "amount" }, slider, box);
}
