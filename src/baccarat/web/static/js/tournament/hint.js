import { button, h } from "../dom.js";
import { showDialog } from "../parts/frame.js";
import { stakesInWords } from "../punto-banco/rounds.js";
import { paragraph, percent, say } from "../text.js";

/**
 * Lists the bets worth making, with their chances if they are known. A press takes one.
 * @param {Api<"Hint">} hint
 * @param {Api<"RuleSheet">} rules
 * @param {(stakes: Record<string, string>) => void} take
 */
export function showHint({ bets, sentences }, rules, take) {
  const choices = bets.map(({ stakes, chance, chance_exact }, place) =>
    button(
      { class: place === 0 ? "primary" : "", autofocus: place === 0 },
      () => {
        take(stakes);
        dialog.close();
      },
      stakesInWords(stakes, rules),
      chance !== null && h("b", { title: chance_exact }, percent(chance, 2)),
    ),
  );
  const dialog = showDialog(
    typeof bets[0]?.chance === "number" ? say("Chance of finishing first") : say("Hint"),
    h("div", { class: "hinted-bets" }, choices),
    h("p", { class: "aside" }, paragraph(...sentences)),
  );
  return dialog;
}
