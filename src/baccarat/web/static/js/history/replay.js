import { button, fill, h } from "../dom.js";
import { cents, money, signed, tone } from "../money.js";
import { Pace } from "../pace.js";
import { showDialog } from "../parts/frame.js";
import { CardHand } from "../parts/hand.js";

/** Deals a past coup again, in the order that its cards left the shoe. @param {Api<"PastCoup">} coup */
export function replay(coup) {
  const hands = [...coup.contests.map(({ name }) => name), "banker"].map(CardHand.named);
  const told = h("div", { class: "told", role: "log" });
  let pace = new Pace();
  let playing = Promise.resolve();

  /** @param {Pace} own */
  const play = async (own) => {
    for (const hand of hands) hand.clear();
    fill(told);
    for (const { hand, card, total, sentences } of coup.steps) {
      const element = hands[hand].receive(own, heading);
      await own.wait(350);
      element.turn(card);
      hands[hand].total = total;
      told.append(...sentences.map((sentence) => h("p", {}, sentence)));
      await own.wait(sentences.length > 0 ? 900 : 150);
    }
    told.append(...coup.bets.map((bet) => betLine(bet, coup.bet_titles[bet.bet])));
  };
  const again = () => {
    pace.hurry();
    const own = new Pace();
    pace = own;
    playing = playing.then(() => play(own));
  };

  const heading = h(
    "p",
    { class: "aside" },
    new Date(coup.time).toLocaleString([], { dateStyle: "long", timeStyle: "short" }),
  );
  const dialog = showDialog(
    `${coup.title}: shoe ${coup.shoe}, coup ${coup.number}`,
    heading,
    coup.redeal && h("p", {}, "This was a redeal, for the stakes that stood after a tie."),
    h("div", { class: "cloth replay" }, hands),
    told,
    h(
      "div",
      { class: "buttons" },
      button({}, again, "Play it again"),
      button({}, () => pace.hurry(), "Skip to the end"),
    ),
  );
  dialog.classList.add("wide");
  dialog.addEventListener("close", () => pace.hurry());
  again();
}

/** @param {Api<"BetRecord">} bet @param {string} title */
function betLine({ stake, result, net, commission }, title) {
  const fate = {
    standing: "stood for a redeal",
    push: "returned",
    win: signed(cents(net)),
    lose: signed(cents(net)),
  }[result];
  const share = cents(commission) > 0 && `, after ${money(cents(commission))} to the house`;
  return h(
    "p",
    {},
    `${money(cents(stake))} on ${title}: `,
    h("b", { class: tone(cents(net)) }, fate),
    share,
    ".",
  );
}
