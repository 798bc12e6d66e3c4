/** The Odds view's form: a table, and the cards that have left its shoe. */

import { RANK_MARKS, SUIT_MARKS } from "../art/faces.js";
import { button, fill, h, set } from "../dom.js";
import { number, say } from "../text.js";
import { deckOptions, folded, tableOptions, toggles } from "./settings.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** @type {import("./page.js").View} */
export const oddsView = {
  title: say("Odds"),
  example: { rules: "punto-banco" },
  build: (form, choices) => ({
    fields: [
      h(
        "div",
        { class: "fields" },
        form.select("rules", say("Table"), () => tableOptions(choices)),
        form.select("decks", say("Decks in a shoe"), () =>
          deckOptions(choices.most_decks, say("Usual")),
        ),
      ),
      cardPad(form, choices),
      folded(say("Suits, other tables and more bets"), [
        form.select("suit", say("The suit of each card tapped"), () => [
          ["", say("Each in turn")],
          ...Object.entries(SUIT_MARKS),
        ]),
        form.text("seen", say("Cards gone"), { placeholder: "9h Kd 2c" }),
        toggles(say("Compare with"), tableOptions(choices), form.get("compare").split(","), (on) =>
          form.set({ compare: on.join(",") }),
        ),
        form.check("all", say("Show every built-in side bet")),
      ]),
    ],
  }),
};

/** Makes a key for each rank, which takes one out of the shoe. @param {import("./settings.js").LabForm} form @param {Api<"LabChoices">} choices */
function cardPad(form, { tables }) {
  const gone = () => form.get("seen").match(/[^\s,;]+/g) ?? [];
  /** Lists the suits that a tap could take, with how many of each are left. @param {string} rank */
  const left = (rank) => {
    const decks = Number(form.get("decks")) || (tables[form.get("rules")]?.decks ?? 0);
    const cards = gone().map((card) => card.toUpperCase().replace(/^T/, "10"));
    return Object.keys(SUIT_MARKS)
      .filter((suit) => !form.get("suit") || suit === form.get("suit"))
      .map((suit) => ({
        suit,
        count: decks - cards.filter((card) => card === rank + suit.toUpperCase()).length,
      }));
  };
  const keys = RANKS.map((rank) => {
    const count = h("small");
    const take = () => {
      const [{ suit }] = left(rank).toSorted((one, other) => other.count - one.count);
      form.set({ seen: [...gone(), rank + suit].join(" ") });
    };
    const key = button({ class: "card-key" }, take, RANK_MARKS[rank] ?? rank, count);
    form.follow(() => {
      const total = left(rank).reduce((sum, each) => sum + Math.max(0, each.count), 0);
      fill(count, number(total));
      const label = say("Take out a card of rank {rank}. Left: {left}", { rank, left: total });
      set(key, { "aria-label": label, "aria-disabled": total === 0 });
    });
    return key;
  });
  const undo = button({}, () => form.set({ seen: gone().slice(0, -1).join(" ") }), say("Undo"));
  const fresh = button({}, () => form.set({ seen: "" }), say("Put them all back"));
  form.follow(() => {
    for (const each of [undo, fresh]) set(each, { "aria-disabled": gone().length === 0 });
  });
  return h(
    "div",
    { class: "card-pad" },
    h("p", { class: "aside" }, say("Tap cards out of the shoe")),
    keys,
    h("div", { class: "buttons" }, undo, fresh),
  );
}
