import { button, dataTable, fill, h } from "../dom.js";
import { choose, setting } from "../memory.js";
import { limits } from "../money.js";
import { field, form, showDialog, toast } from "../parts/frame.js";
import { KEY_TO_THE_ROADS } from "../parts/roads.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function showInvitation({ code, publicAddress }) {
  const here = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const address = here && publicAddress ? publicAddress : location.origin;
  const link = h("input", { readonly: true, value: `${address}/tables/${code}` });
  const copied = h("span", { role: "status" });
  const copy = () => {
    link.select();
    // `navigator.clipboard` is missing from a page that friends reach by plain HTTP.
    fill(copied, document.execCommand("copy") ? "Copied." : "Copy it from the box.");
  };
  showDialog(
    "Invite a friend",
    h(
      "p",
      {},
      "Anyone with this link can take a seat with only a name, or watch when the table is full.",
    ),
    field("This table's link", link),
    here &&
      !publicAddress &&
      h(
        "p",
        { class: "aside" },
        "For now it works on this computer alone. To let friends on your network in, start the server with ",
        h("code", {}, "--host 0.0.0.0"),
        ".",
      ),
    h("div", { class: "buttons" }, button({ class: "primary" }, copy, "Copy the link"), copied),
  );
}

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
    `${game.title}: the rules`,
    paragraphs.map((text) => h("p", {}, text)),
    thirds && h("div", { class: "drawing-chart" }, dataTable("When Banker draws", thirds, draws)),
    bets.length > 0 && dataTable("The bets", ["Bet", "Pays", "Limits"], rows),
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
    session.line.act({ type: "contribute", text: words.value.trim() }).then(() => dialog.close());
  const retire = async () => {
    const isStale = () => session.table.shoe.number !== shoe.number;
    if (await session.act(() => (isStale() ? [] : [{ type: "shuffle" }]))) finishShowing();
    else if (isStale()) toast(`Shoe ${shoe.number} is already over.`);
    dialog.close();
  };
  const dialog = showDialog(
    "A shuffle that you can check",
    h(
      "p",
      {},
      "Each shoe's order follows from a secret, and from random text that your browser adds after the secret is fixed. The secret is shown when the shoe ends, and ",
      h("a", { href: "/history" }, "History"),
      " checks it against these hashes.",
    ),
    h(
      "dl",
      { class: "hashes" },
      shoe.commitment
        ? [h("dt", {}, `Shoe ${shoe.number}, in play`), h("dd", {}, shoe.commitment)]
        : [],
      h("dt", {}, `Shoe ${shoe.number + 1}, next`),
      h("dd", {}, shoe.next_commitment),
    ),
    session.legal("contribute") &&
      form("Mix them in", mix, field("Your own words for the next shuffle", words)),
    shoe.in_play &&
      session.legal("shuffle") &&
      button({}, retire, "Retire this shoe and start the next"),
  );
}

/** @type {[import("../memory.js").Setting, string][]} */
const SETTINGS = [
  ["squeeze", "Squeeze the hand that I back or hold"],
  ["quick", "Deal quickly"],
  ["sound", "Play soft sounds"],
  ["shortcuts", "Single-key shortcuts"],
];

/** @param {string[][]} keys */
export function showSettings(keys) {
  const switches = SETTINGS.map(([name, label]) => {
    const box = h("input", {
      type: "checkbox",
      checked: setting(name),
      onchange: () => choose(name, box.checked),
    });
    return h("label", { class: "switch" }, box, label);
  });
  const all = [
    ...keys,
    ["?", "The rule chart and glossary"],
    ["Tab", "Move between everything else"],
  ];
  showDialog(
    "Settings and keys",
    switches,
    h(
      "dl",
      { class: "keys" },
      all.flatMap(([key, meaning]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, meaning)]),
    ),
  );
}
