import { button, fill, h } from "../dom.js";
import { cents, tone } from "../money.js";
import { Pace } from "../pace.js";
import { showDialog } from "../parts/frame.js";
import { CardHand } from "../parts/hand.js";
import { dateAndTime, money, say, signed } from "../text.js";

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
    told.append(...coup.bets.map((bet) => h("p", {}, sentenceOn(bet, coup.bet_titles[bet.bet]))));
  };
  const again = () => {
    pace.hurry();
    const own = new Pace();
    pace = own;
    playing = playing.then(() => play(own));
  };

  const heading = h("p", { class: "aside" }, dateAndTime(coup.time, "long"));
  const dialog = showDialog(
    say("{title}: shoe {shoe}, coup {coup}", {
      title: coup.title,
      shoe: coup.shoe,
      coup: coup.number,
    }),
    heading,
    coup.redeal && h("p", {}, say("This was a redeal, for the stakes that stood after a tie.")),
    h("div", { class: "cloth replay" }, hands),
    told,
    h(
      "div",
      { class: "buttons" },
      button({}, again, say("Play it again")),
      button({}, () => pace.hurry(), say("Skip to the end")),
    ),
  );
  dialog.classList.add("wide");
  dialog.addEventListener("close", () => pace.hurry());
  again();
}

/** Says what became of a bet. @param {Api<"BetRecord">} bet @param {string} title */
function sentenceOn({ stake, result, net, commission }, title) {
  const blanks = {
    stake: money(cents(stake)),
    bet: title,
    net: h("b", { class: tone(cents(net)) }, signed(cents(net))),
    commission: money(cents(commission)),
  };
  if (result === "standing") return say("{stake} on {bet}: stood for a redeal.", blanks);
  if (result === "push") return say("{stake} on {bet}: returned.", blanks);
  if (cents(commission) === 0) return say("{stake} on {bet}: {net}.", blanks);
  return say("{stake} on {bet}: {net}, after {commission} to the house.", blanks);
}
