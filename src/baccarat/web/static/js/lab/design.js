/** The Design view's form: a bet's name, its table and its pay lines. */

import { button, fill, h, saveAs } from "../dom.js";
import { openTable } from "../lobby/dialogs.js";
import { field, menu } from "../parts/forms.js";
import { report } from "../parts/frame.js";
import { say } from "../text.js";
import { askOnce } from "./asking.js";
import { payLine } from "./pay-line.js";
import { deckOptions, faultable, folded, tableOptions } from "./settings.js";

const EXAMPLE = [
  { when: { winner: "banker", banker_total: 9, banker_cards: 3 }, odds: 25 },
  { when: { winner: "tie", player_total: 9 }, odds: 5 },
];

/** @type {import("./page.js").View} */
export const designView = {
  title: say("Design a bet"),
  example: { rules: "punto-banco", name: say("late-nine"), pays: JSON.stringify(EXAMPLE) },
  build(form, choices, shown) {
    /** @type {Record<string, any>[]} */
    let lines = form.list("pays").map((line) => ({ ...line, when: { ...line?.when } }));
    const list = h("ol", { class: "one-column" });
    const changed = (isTyping = false) => form.set({ pays: JSON.stringify(lines) }, isTyping);
    /** @param {typeof lines} next */
    const replace = (next) => {
      lines = next;
      draw();
      changed();
    };
    const draw = () => {
      const items = lines.map((line, place) =>
        payLine(line, place, choices.conditions, changed, {
          remove: lines.length > 1 && (() => replace(lines.toSpliced(place, 1))),
          raise:
            place > 0 && (() => replace(lines.toSpliced(place - 1, 2, line, lines[place - 1]))),
        }),
      );
      fill(list, items);
    };
    draw();
    const add = () => replace([...lines, { when: { winner: "player" }, odds: 1 }]);
    const copied = menu(
      [
        ["", say("Choose…")],
        ...Object.keys(choices.pay_lines).map((name) => option(name, choices)),
      ],
      "",
      (name) => name && replace(structuredClone(choices.pay_lines[name]).map(Object)),
    );

    /** @param {string} format */
    const saveReport = (format) => async () => {
      const file = await askOnce("report", { ...form.values, format }).catch(report);
      if (!file) return;
      const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
      saveAs(file.name, bytes);
    };
    /** @param {Api<"LabAnswer">} answer */
    const ruleFile = ({ files }) => Object.entries(files)[0];
    const play = shown.withAnswer((answer) =>
      openTable({ rule_file: ruleFile(answer)[1] }).catch(report),
    );
    return {
      fields: [
        form.text("name", say("The bet's name"), { maxlength: 40 }),
        h(
          "p",
          { class: "aside" },
          say("The first line that fits a coup decides. If none fits, the stake is lost."),
        ),
        faultable("pays", list),
        button({}, add, say("Add a line")),
        folded(say("The table, and some help"), [
          form.select("rules", say("Table"), () =>
            tableOptions(choices).filter(([name]) => choices.tables[name].is_preset),
          ),
          form.select("decks", say("Decks in a shoe"), () =>
            deckOptions(choices.most_decks, say("Usual")),
          ),
          form.text("target_edge", say("The edge you want"), { placeholder: "5%" }),
          field(say("Copy the lines of"), copied),
        ]),
      ],
      tools: [
        ...(choices.is_host
          ? [button({ class: "primary" }, play, say("Open a table with it"))]
          : []),
        button(
          {},
          shown.withAnswer((answer) => saveAs(...ruleFile(answer))),
          say("Save the rule file"),
        ),
        button({}, shown.withAnswer(saveReport("html")), say("Save the maths report")),
        button({}, shown.withAnswer(saveReport("xlsx")), say("Save it as a workbook")),
      ],
    };
  },
};

/** @param {string} name @param {Api<"LabChoices">} choices @returns {[string, string]} */
const option = (name, { bets }) => [name, bets[name]];
