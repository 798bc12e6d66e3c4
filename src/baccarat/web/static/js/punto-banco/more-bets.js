/** Lists all of a table's side bets, when there are too many for the felt. */

import { button, h } from "../dom.js";
import { showDialog } from "../parts/frame.js";
import { say, short } from "../text.js";

/**
 * @param {Api<"BetSheet">[]} bets
 * @param {Map<string, number>} staked Your own cents, by bet.
 * @param {(bet: Api<"BetSheet">) => void} place
 */
export function showMoreBets(bets, staked, place) {
  const choices = bets.map((bet) => {
    const stake = staked.get(bet.name);
    const choose = () => {
      if (dialog.open) place(bet);
      dialog.close();
    };
    return button(
      { title: bet.rows.map((row) => say("{pays} if {when}", row)).join("\n") },
      choose,
      h("b", {}, bet.title),
      h("small", {}, bet.pays),
      bet.risk && h("small", {}, bet.risk),
      stake ? h("small", { class: "gain" }, say("Your stake:"), " ", short(stake)) : null,
    );
  });
  const dialog = showDialog(
    say("Side bets"),
    h("p", { class: "aside" }, say("Choose one to put your chip on it.")),
    h("div", { class: "more-bets" }, choices),
  );
  dialog.classList.add("wide");
}
