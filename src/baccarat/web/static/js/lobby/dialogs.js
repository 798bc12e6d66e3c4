import { api } from "../api.js";
import { fill, h } from "../dom.js";
import { cents } from "../money.js";
import { field, form } from "../parts/forms.js";
import { showDialog } from "../parts/frame.js";
import { goTo, shell } from "../places.js";
import { paragraph, say, sayPlural, short } from "../text.js";

/** @param {Partial<Api<"NewTable">>} request */
export async function openTable(request) {
  /** @type {Api<"TableSummary">} */
  const table = await api("tables", "POST", request);
  // Asked only now, since a browser may put the question to its user.
  if (shell) top?.navigator.storage?.persist?.();
  goTo(`/tables/${table.code}`);
  // Whatever was pressed stays busy until the page has gone, or it could open a second table.
  await new Promise(() => {});
}

/** @param {Api<"GameSummary">[]} games @param {Api<"GameSummary">} first */
export function setUpTable(games, first) {
  const rules = h(
    "select",
    {},
    games.map((game) => h("option", { selected: game === first }, game.title)),
  );
  const [minimum, maximum] = [0, 1].map(() => h("input", { inputmode: "decimal", required: true }));
  const chips = h("input", { inputmode: "decimal", required: true });
  const coups = h("input", { inputmode: "numeric", pattern: "\\d{1,9}", required: true });
  const isTournament = first.game === "tournament";
  const computers = h("select");
  const clock = h(
    "select",
    {},
    [15, 30, 60, 120].map((value) =>
      h(
        "option",
        { value, selected: value === 30 },
        sayPlural("{count} second", "{count} seconds", { count: value }),
      ),
    ),
  );
  /** What has been filled in is kept. The rest follows the rules. @type {Set<EventTarget | null>} */
  const edited = new Set();
  const offer = () => {
    const game = games[rules.selectedIndex];
    if (!edited.has(minimum)) minimum.value = short(cents(game.minimum));
    if (!edited.has(maximum)) maximum.value = short(cents(game.maximum));
    if (!edited.has(chips)) chips.value = short(cents(game.chips));
    if (!edited.has(coups)) coups.value = String(game.coups);
    const wanted = edited.has(computers) ? Number(computers.value) : game.usual_computers;
    // With no server, nobody else can come to make up a table.
    const fewest = shell ? Math.min(1, game.usual_computers) : 0;
    const chosen = Math.max(fewest, Math.min(wanted, game.most_computers));
    fill(
      computers,
      Array.from({ length: game.most_computers + 1 }, (_, value) =>
        h("option", { value, selected: value === chosen }, value || say("None")),
      ).slice(fewest),
    );
  };
  rules.addEventListener("change", offer);
  offer();
  const send = () =>
    openTable({
      rules: games[rules.selectedIndex].name,
      minimum: minimum.value,
      maximum: maximum.value,
      computers: Number(computers.value),
      turn_seconds: Number(clock.value),
      ...(isTournament && { coups: Number(coups.value), chips: chips.value }),
    });
  const fields = h(
    "div",
    { class: "fields", oninput: (/** @type {Event} */ event) => edited.add(event.target) },
    isTournament && [field(say("Coups to play"), coups), field(say("Starting chips"), chips)],
    field(say("Smallest stake"), minimum),
    field(
      first.game === "punto-banco" || isTournament ? say("Largest stake") : say("Largest bank"),
      maximum,
    ),
    field(say("Computer players"), computers),
    !shell && field(say("Turn clock"), clock),
  );
  const note = h(
    "p",
    { class: "aside" },
    say("The clock runs only while somebody else is waiting for you."),
  );
  showDialog(
    say("A new table"),
    form(say("Open the table"), send, field(say("House rules"), rules), fields, !shell && note),
  );
}

/** @param {string} name @param {() => Promise<void>} afterwards */
export function askForName(name, afterwards) {
  const input = h("input", { value: name, required: true, autofocus: true });
  const note = h(
    "p",
    { class: "aside" },
    say("Others see it on the seats that you take from now on."),
  );
  const send = () => api("name", "PUT", { name: input.value }).then(afterwards);
  showDialog(say("Your name"), form(say("Save"), send, field(say("Name"), input), note));
}

/** @param {Api<"TableSummary">} table @param {{close: boolean}} how @param {() => Promise<void>} afterwards */
export function confirmGivingUp(table, { close }, afterwards) {
  const [title, action, effect] = close
    ? [
        say("Close the table?"),
        say("Close the table"),
        say(
          "Everybody gets their chips back, its link stops working, and its shoe can be checked.",
        ),
      ]
    : [
        say("Leave the table?"),
        say("Leave the table"),
        say("You give up your seat, and will need its link to come back."),
      ];
  const forfeit = table.game.game === "tournament" && say("A tournament under way is given up.");
  const send = () => api(`tables/${table.code}?close=${close}`, "DELETE").then(afterwards);
  showDialog(
    title,
    form(action, send, h("p", {}, paragraph(effect, forfeit, say("Your history is kept.")))),
  );
}
