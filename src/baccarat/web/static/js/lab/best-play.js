/** The Best play view's form. */

import { say } from "../text.js";
import { deckOptions, folded } from "./settings.js";

/** @type {import("./page.js").View} */
export const bestPlayView = {
  title: say("Best play"),
  example: { game: "chemin-de-fer", decks: "6", knowledge: "cards", share: "1/2" },
  build: (form, choices) => ({
    fields: [
      form.select("game", say("Game"), () => [
        ["chemin-de-fer", say("Chemin de fer")],
        ["banque", say("Baccarat banque")],
      ]),
      form.when(
        () => form.get("game") !== "banque",
        folded(say("House rules"), [
          form.select("decks", say("Decks in a shoe"), () => [
            ...deckOptions(choices.most_decks, "").slice(1),
            ["infinite", say("Infinite")],
          ]),
          form.text("cagnotte", say("Cagnotte"), { placeholder: "0%" }),
          form.select("knowledge", say("Who goes by his cards"), () => [
            ["cards", say("Both sides")],
            ["banker-cards", say("The banker")],
            ["totals", say("Neither")],
          ]),
          form.check("guided", say("Bind the banker to the punto banco table")),
        ]),
      ),
      form.when(
        () => form.get("game") === "banque",
        form.text("share", say("The right tableau's share")),
      ),
    ],
  }),
};
