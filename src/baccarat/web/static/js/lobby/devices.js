/** Moves a player to another device: the dialog that makes the link, and the page that it opens. */

import { api } from "../api.js";
import { h } from "../dom.js";
import { form } from "../parts/forms.js";
import { report, showDialog, showNotice } from "../parts/frame.js";
import { sharedLink } from "../parts/shared-link.js";
import { say, sayPlural } from "../text.js";

export async function offerDeviceLink() {
  /** @type {Api<"DeviceLink"> | void} */
  const link = await api("devices", "POST").catch(report);
  if (!link) return;
  const warning = sayPlural(
    "Keep it to yourself. It works once, within {count} minute.",
    "Keep it to yourself. It works once, within {count} minutes.",
    { count: link.seconds / 60 },
  );
  showDialog(
    say("Another device"),
    h("p", {}, say("Open this link there, to go on with your chips, your seats and your history.")),
    // After the #, so that no proxy's log and no chat's preview gets the key.
    sharedLink(say("Your private link"), `/move#${link.key}`, link.public_address),
    h("p", { class: "aside" }, warning),
  );
}

export async function showArrival() {
  addEventListener("hashchange", () => location.reload());
  const key = location.hash.slice(1);
  /** @type {Api<"KeyOwner">} */
  const { name, replaces } = await api("devices/owner", "POST", { key });
  const signIn = () => api("devices/sign-in", "POST", { key }).then(() => location.replace("/"));
  const warning =
    replaces &&
    say("This browser now plays as {name}, whose chips it will no longer reach.", {
      name: replaces,
    });
  showNotice(
    { title: say("Another device") },
    h("h1", {}, say("Play here as {name}?", { name })),
    warning && h("p", {}, warning),
    form(say("Play here"), signIn),
  );
}
