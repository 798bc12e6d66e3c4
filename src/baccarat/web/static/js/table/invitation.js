/** Invites friends to a table, and lets its owner choose who comes. */

import { api } from "../api.js";
import { button, fill, h } from "../dom.js";
import { tick } from "../parts/forms.js";
import { report, showDialog } from "../parts/frame.js";
import { sharedLink } from "../parts/shared-link.js";
import { say, sayInSense } from "../text.js";

/** @param {import("./session.js").Session} session */
export async function showInvitation({ code, publicAddress }) {
  /** @type {Api<"Door"> | void} */
  const first = await api(`tables/${code}/door`).catch(report);
  if (!first) return;
  let door = first;
  const [intro, link, guests] = [h("p"), h("div"), h("ul", { class: "guests" })];
  const news = h("p", { class: "aside", role: "status" });
  const locking = tick(say("Lock the table: no newcomers"), door.locked, (locked) =>
    change("lock", "PUT", "", { locked }),
  );

  /** @param {string} path @param {string} method @param {string} done @param {object} [body] */
  async function change(path, method, done, body) {
    try {
      door = await api(`tables/${code}/${path}`, method, body);
      fill(news, done);
    } catch (error) {
      fill(news, /** @type {Error} */ (error).message);
    }
    draw();
  }

  function draw() {
    fill(
      intro,
      door.locked
        ? say("The table is locked. This link works only for those who have been here.")
        : say(
            "Anyone with this link can take a seat with only a name, or watch when the table is full.",
          ),
    );
    if (link.dataset.code !== door.code)
      fill(link, sharedLink(say("This table's link"), `/tables/${door.code}`, publicAddress));
    link.dataset.code = door.code;
    // People copy the address bar too.
    history.replaceState(history.state, "", `/tables/${door.code}`);
    /** @type {HTMLInputElement} */ (locking.control).checked = door.locked;
    fill(guests, door.guests?.map(guestRow));
  }

  /** @param {Api<"Guest">} guest */
  function guestRow({ id, name }) {
    const done = say(
      "{name} is removed. To keep them from coming back under another name, lock the table or replace its link.",
      { name },
    );
    const remove = button({}, () => change(`guests/${id}`, "DELETE", done), say("Yes, remove"));
    const ask = button(
      { class: "quiet", "aria-label": say("Remove {name}", { name }) },
      () => {
        ask.replaceWith(remove);
        remove.focus();
      },
      sayInSense("a guest", "Remove"),
    );
    return h("li", {}, h("span", {}, name), ask);
  }

  const replaced = say("This is the new link. The old one admits no newcomers.");
  const replace = button({}, () => change("link", "POST", replaced), say("Replace the link"));
  draw();
  showDialog(
    say("Invite a friend"),
    intro,
    link,
    door.guests && h("div", { class: "door" }, locking, replace, news, guests),
  );
}
