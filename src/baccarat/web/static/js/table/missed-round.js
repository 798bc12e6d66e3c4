import { button, fill, h, set } from "../dom.js";
import { cents } from "../money.js";
import { money, say } from "../text.js";

/** Tells somebody who comes back what became of the chips that they left down. */
export class MissedRound {
  element = h("div", { class: "missed", role: "status", hidden: true });
  /** @type {Api<"SettledRound"> | null} */
  #round = null;
  #progress;

  /** @param {import("./progress.js").Progress} progress */
  constructor(progress) {
    this.#progress = progress;
  }

  /** @param {Api<"Welcome"> | Api<"Update">} news @param {number | null} seat */
  hear(news, seat) {
    if (news.type === "welcome") {
      this.#round = news.your_last_round;
      // A browser that is new to the table has missed nothing.
      if (this.#progress.saved.told === undefined) this.#know(this.#round?.version ?? 0);
    } else if (news.events.some(({ event }) => event.kind === "settled" && event.seat === seat)) {
      this.#know(news.table.version);
    }
    this.#draw();
  }

  /** @param {number} version */
  #know(version) {
    this.#progress.save({ told: version });
    this.#draw();
  }

  #draw() {
    const round = this.#round;
    const isMissed = round !== null && round.version > (this.#progress.saved.told ?? 0);
    if (isMissed && this.element.hidden) {
      const dismiss = () => this.#know(round.version);
      fill(this.element, h("p", {}, sentenceOn(round)), button({}, dismiss, say("OK")));
    }
    set(this.element, { hidden: !isMissed });
  }
}

/** @param {Api<"SettledRound">} round */
function sentenceOn(round) {
  const net = cents(round.net);
  const blanks = { stake: money(cents(round.staked)), amount: money(Math.abs(net)) };
  if (net > 0)
    return say("While you were away, the {stake} that you had at stake won {amount}.", blanks);
  if (net < 0)
    return say(
      "While you were away, you lost {amount} of the {stake} that you had at stake.",
      blanks,
    );
  return say(
    "While you were away, the {stake} that you had at stake neither won nor lost.",
    blanks,
  );
}
