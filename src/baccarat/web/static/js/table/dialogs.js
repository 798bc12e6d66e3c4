import { button, dataTable, h } from "../dom.js";
import { offerDeviceLink } from "../lobby/devices.js";
import { limits } from "../money.js";
import { field, form, tick } from "../parts/forms.js";
import { showDialog, toast } from "../parts/frame.js";
import { KEY_TO_THE_ROADS } from "../parts/roads.js";
import { linkTo, shell } from "../places.js";
import { choose, setting } from "../storage.js";
import { say } from "../text.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Api<"RuleSheet">} rules */
export function showRules({ game, paragraphs, banker_chart: [thirds, ...draws], bets, notes }) {
  const rows = bets.map((bet) => [
    bet.title,
    h(
      "dl",
      { class: "pays" },
      bet.rows.flatMap((row) => [h("dt", {}, row.when), h("dd", {}, row.pays)]),
    ),
    limits(bet),
  ]);
  const dialog = showDialog(
    say("{game}: the rules", { game: game.title }),
    paragraphs.map((text) => h("p", {}, text)),
    thirds &&
      h("div", { class: "drawing-chart" }, dataTable(say("When Banker draws"), thirds, draws)),
    bets.length > 0 && dataTable(say("The bets"), [say("Bet"), say("Pays"), say("Limits")], rows),
    bets.length > 0 && h("p", { class: "aside" }, KEY_TO_THE_ROADS),
    notes.map((text) => h("p", { class: "aside" }, text)),
  );
  dialog.classList.add("wide");
}

/** @param {Session} session @param {() => void} finishShowing */
export function showShoe(session, finishShowing) {
  const { shoe } = session.table;
  const words = h("input", { required: true });
  const mix = () =>
    session.connection
      .act({ type: "contribute", text: words.value.trim() })
      .then(() => dialog.close());
  const retire = async () => {
    const isStale = () => session.table.shoe.number !== shoe.number;
    if (await session.act(() => (isStale() ? [] : [{ type: "shuffle" }]))) finishShowing();
    else if (isStale()) toast(say("Shoe {shoe} is already over.", { shoe: shoe.number }));
    dialog.close();
  };
  const dialog = showDialog(
    say("A shuffle that you can check"),
    h(
      "p",
      {},
      say(
        "Each shoe's order follows from a secret, and from random text that your browser adds after the secret is fixed. The secret is shown when the shoe ends, and {history} checks it against these hashes.",
        { history: h("a", linkTo("/history"), say("History")) },
      ),
    ),
    h(
      "dl",
      { class: "hashes" },
      shoe.commitment
        ? [
            h("dt", {}, say("Shoe {shoe}, in play", { shoe: shoe.number })),
            h("dd", {}, shoe.commitment),
          ]
        : [],
      h("dt", {}, say("Shoe {shoe}, next", { shoe: shoe.number + 1 })),
      h("dd", {}, shoe.next_commitment),
    ),
    session.legal("contribute") &&
      form(say("Mix them in"), mix, field(say("Your own words for the next shuffle"), words)),
    shoe.in_play &&
      session.legal("shuffle") &&
      button({}, retire, say("Retire this shoe and start the next")),
  );
}

/** @typedef {keyof typeof SETTINGS} Setting */

const SETTINGS = {
  squeeze: say("Squeeze the hand that I back or hold"),
  quick: say("Deal quickly"),
  sound: say("Play soft sounds"),
  shortcuts: say("Single-key shortcuts"),
};

/** @param {Setting} name */
export const settingSwitch = (name) =>
  tick(SETTINGS[name], setting(name), (on) => choose(name, on));

/** @param {string[][]} keys */
export function showSettings(keys) {
  const switches = /** @type {Setting[]} */ (Object.keys(SETTINGS)).map(settingSwitch);
  const all = [
    ...keys,
    ["?", say("The rule chart and glossary")],
    [say("Tab"), say("Move between everything else")],
  ];
  const move = () => {
    dialog.close();
    return offerDeviceLink();
  };
  const dialog = showDialog(
    say("Settings and keys"),
    switches,
    !shell && button({}, move, say("Another device")),
    h(
      "dl",
      { class: "keys" },
      all.flatMap(([key, meaning]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, meaning)]),
    ),
  );
}
