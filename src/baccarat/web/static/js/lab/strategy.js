/** The Strategy view's form: what to play, with what money, and on which shoes. */

import { api, download, Refusal } from "../api.js";
import { button, fill, h } from "../dom.js";
import { report } from "../parts/frame.js";
import { goTo } from "../places.js";
import { keptRecord, keptTaps, LARGEST_MEGABYTES, tapsAsCsv } from "../scorecard/saved-results.js";
import { remember } from "../storage.js";
import { say } from "../text.js";
import { betOptions, faultable, folded, tableOptions, withLastHands } from "./settings.js";
import { stepThrough } from "./stepper.js";
import { systemEditor } from "./system-editor.js";

/** @type {import("./page.js").View} */
export const strategyView = {
  title: say("Test a strategy"),
  example: {
    systems: '["martingale"]',
    rules: "punto-banco",
    bet: "banker",
    bankroll: "1000",
    unit: "10",
    length: "200",
    seed: "1",
  },
  build(form, choices, shown) {
    let systems = form.list("systems");
    const list = h("ol", { class: "one-column" });
    /** @param {unknown[]} next */
    const keep = (next, isTyping = false) => {
      systems = next;
      form.set({ systems: JSON.stringify(systems) }, isTyping);
    };
    /** @param {unknown[]} next */
    const replace = (next) => {
      keep(next);
      draw();
    };
    const draw = () => {
      const items = systems.map((system, place) =>
        systemEditor(system, place, choices, {
          change: (own, isTyping) => keep(systems.with(place, own), isTyping),
          remove: systems.length > 1 && (() => replace(systems.toSpliced(place, 1))),
        }),
      );
      fill(list, items);
    };
    draw();
    const unused = () => Object.keys(choices.strategies).find((name) => !systems.includes(name));
    const another = button({}, () => replace([...systems, unused()]), say("Compare with another"));
    const amount = { inputmode: "decimal" };
    const optional = { ...amount, placeholder: say("None") };
    const enclose = enclosing(form);
    return {
      fields: [
        faultable("systems", list),
        form.when(() => systems.length < choices.most_strategies, another),
        folded(say("The table and the money"), [
          form.select("rules", say("Table"), () => tableOptions(choices)),
          form.select("bet", say("Default bet"), () =>
            withLastHands(betOptions(choices, form.get("rules"))),
          ),
          form.text("bankroll", say("Bankroll"), amount),
          form.text("unit", say("Unit"), amount),
          form.text("stop_win", say("Stop-win, in chips"), optional),
          form.text("stop_loss", say("Stop-loss, in chips"), optional),
          form.text("table_max", say("Largest stake"), {
            ...amount,
            placeholder: say("Usual"),
          }),
          form.when(
            () => !form.get("one_shoe") && !form.get("shoes"),
            form.text("length", say("Rounds in a session"), { inputmode: "numeric" }),
          ),
          form.check("one_shoe", say("A session is one shoe")),
        ]),
        folded(say("The shoes"), [
          form.select("shoes", say("Play it on"), () => [
            ["", say("Fair shoes")],
            ["taps", say("The results tapped into my scorecard")],
            ["record", say("The record open in my scorecard")],
            ["history", say("My own history")],
          ]),
          form.text("sessions", say("Sessions"), {
            inputmode: "numeric",
            placeholder: say("Usual"),
          }),
          form.text("seed", say("Seed")),
        ]),
      ],
      enclose,
      strategyTools: (place) => [
        button(
          {},
          shown.withAnswer(() => stepThrough({ ...form.values, strategy: place + 1 }, enclose)),
          say("Step through a session"),
        ),
        button(
          {},
          shown.withAnswer(() => autoplay(systems[place], form.values).catch(report)),
          say("Autoplay it"),
        ),
      ],
    };
  },
};

/** Gives what fetches the chosen record, once for each choice. @param {import("./settings.js").LabForm} form */
function enclosing(form) {
  /** @type {{source: string, enclosure: import("./asking.js").Enclosure}} */
  let kept = { source: "", enclosure: {} };
  return async () => {
    const source = form.get("shoes");
    if (source !== kept.source) kept = { source, enclosure: source ? await recordOf(source) : {} };
    return kept.enclosure;
  };
}

/** @param {string} source */
async function recordOf(source) {
  /** @param {string} message */
  const refusal = (message) => new Refusal("invalid", message, { settings: ["shoes"] });
  if (source === "taps") {
    const { shoes } = keptTaps();
    if (shoes.flat().length === 0) throw refusal(say("Tap some results into the scorecard first."));
    return enclosed(new Blob([tapsAsCsv(shoes)]), { name: "scorecard.csv" });
  }
  if (source === "record") {
    const record = await keptRecord();
    if (!record) throw refusal(say("Open a record in the scorecard first."));
    const name = record.isPasted ? "record.txt" : record.name;
    return enclosed(new Blob([record.content]), { ...record.options, name });
  }
  if ((await api("history/coups")).coups.length === 0)
    throw refusal(say("Play some punto banco first."));
  const history = await download("history/export.csv");
  const packed = await new Response(
    history.stream().pipeThrough(new CompressionStream("gzip")),
  ).blob();
  if (packed.size > LARGEST_MEGABYTES * 2 ** 20)
    throw refusal(
      say("Your history is too long for the Lab. The simulate command can read its export."),
    );
  return enclosed(packed, { name: "baccarat-history.csv" });
}

/** @param {Blob} record @param {object} options */
const enclosed = (record, options) => ({ record, reading: JSON.stringify(options) });

/** Goes to a table of the player's own, where autoplay is offered. @param {unknown} system @param {Record<string, string>} settings */
async function autoplay(system, { rules, bet, unit, stop_win, stop_loss, table_max }) {
  remember("autoplay", { system, bet, unit, stop_win, stop_loss, table_max });
  /** @type {Api<"Lobby">} */
  const { tables } = await api("lobby");
  const own = tables.find(({ yours, game }) => yours && game.name === rules);
  const { code } = own ?? (await api("tables", "POST", { rules }));
  remember(`standing:${code}`, false);
  goTo(`/tables/${code}#autoplay`);
  // The button stays busy until the page has gone, or it could open a second table.
  await new Promise((resolve) => addEventListener("pagehide", resolve));
}
