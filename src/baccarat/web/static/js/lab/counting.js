/** The Counting view's form. */

import { h } from "../dom.js";
import { say } from "../text.js";
import { betOptions, folded, tableOptions } from "./settings.js";

/** @type {import("./page.js").View} */
export const countingView = {
  title: say("Counting"),
  example: {
    rules: "ez",
    bet: "dragon-7",
    method: "suggested",
    tags: "0,0,0,-1,-1,-1,-1,2,2,0",
    seed: "1",
  },
  build: (form, choices) => ({
    fields: [
      h(
        "div",
        { class: "fields" },
        form.select("rules", say("Table"), () => tableOptions(choices)),
        form.select("bet", say("Bet"), () => betOptions(choices, form.get("rules"))),
      ),
      form.select("method", say("The count"), () => [
        ["suggested", say("The best tags that can be suggested")],
        ["tags", say("My own tags")],
        ["perfect", say("A computer's perfect count")],
      ]),
      form.when(
        () => form.get("method") === "tags",
        h(
          "div",
          { class: "one-column" },
          form.text("tags", say("Tags")),
          h("p", { class: "aside" }, say("Give ten: for ace to nine, and then for all worth 0.")),
          form.text("trigger", say("Bet from a true count of"), {
            placeholder: say("Where it should break even"),
          }),
        ),
      ),
      folded(say("The sample"), [
        form.text("shoes", say("Shoes to deal"), {
          inputmode: "numeric",
          placeholder: say("Usual"),
        }),
        form.text("seed", say("Seed")),
      ]),
    ],
  }),
};
