/** What the static site says of its storage, and its backups. */

import { api, download, Refusal } from "../api.js";
import { button, fill, h, saveAs } from "../dom.js";
import { form } from "../parts/forms.js";
import { report, showDialog, toast } from "../parts/frame.js";
import { shell, startAfresh } from "../places.js";
import { say } from "../text.js";

const FILE_NAME = "baccarat.sqlite3";
const LARGEST_MEGABYTES = 500;

const { engine } = /** @type {NonNullable<typeof shell>} */ (shell);

/** Says how to play with friends, and how safe the games are. @param {Element} place */
export async function tellOfTheSite(place) {
  const friends = say("To play with friends, install baccarat on a computer and run: {command}", {
    command: h("code", {}, "baccarat serve"),
  });
  fill(place, h("br"), friends, h("br"));
  place.append(await howTheyAreKept());
  if (!engine.keeps) toast(await howTheyAreKept());
}

async function howTheyAreKept() {
  await engine.ready;
  if (!engine.keeps)
    return say("This browser will not keep anything: your games end when this tab does.");
  return (await navigator.storage?.persisted?.())
    ? say("Your games are kept in this browser alone.")
    : say("Your games are kept in this browser alone, which may erase them. Save a backup.");
}

export function offerBackups() {
  const keeping = h("p");
  howTheyAreKept().then((words) => fill(keeping, words));
  const save = () => download("backup").then((file) => saveAs(FILE_NAME, file), report);
  const chooser = h("input", { type: "file", required: true, "aria-label": say("A backup") });
  const restore = async () => {
    const [file] = chooser.files ?? [];
    if (file.size > LARGEST_MEGABYTES * 2 ** 20)
      throw new Refusal(
        "too-large",
        say("A backup is at most {size} MB.", { size: LARGEST_MEGABYTES }),
      );
    await api("backup", "PUT", file);
    startAfresh();
  };
  showDialog(
    say("Backup"),
    keeping,
    h("p", {}, say("A backup is the same file that the installed program keeps its games in.")),
    h("div", { class: "buttons" }, button({ class: "primary" }, save, say("Save a backup"))),
    engine.keeps && [
      h("p", {}, say("Restoring one replaces your chips, tables, history and progress here.")),
      form(say("Replace my games"), restore, chooser),
    ],
  );
}
