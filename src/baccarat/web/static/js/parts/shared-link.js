/** Shows a link that is to be opened on another device: as a QR code, and to copy or share. */

import { api } from "../api.js";
import { button, fill, h, svg } from "../dom.js";
import { say } from "../text.js";
import { field } from "./forms.js";

/** A scanner needs this many light squares all round. */
const MARGIN = 4;

/** @param {string} label @param {string} path @param {string | null} publicAddress */
export function sharedLink(label, path, publicAddress) {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const url = ((isLocal && publicAddress) || location.origin) + path;
  const link = h("input", { readonly: true, value: url });
  const copied = h("span", { role: "status" });
  const copy = () => {
    link.select();
    // `navigator.clipboard` is missing from a page that friends reach by plain HTTP.
    fill(copied, document.execCommand("copy") ? say("Copied.") : say("Copy it from the box."));
  };
  // It is refused when the user thinks better of it.
  const share = () => navigator.share({ url }).catch(() => {});
  const onlyHere = say(
    "For now it works on this computer alone. To let friends on your network in, start the server with {flag}.",
    { flag: h("code", {}, "--host 0.0.0.0") },
  );
  return h(
    "div",
    { class: "shared-link" },
    isLocal && !publicAddress ? h("p", { class: "aside" }, onlyHere) : qrCode(url),
    field(label, link),
    h(
      "div",
      { class: "buttons" },
      button({ class: "primary" }, copy, say("Copy the link")),
      "share" in navigator && button({}, share, say("Share…")),
      copied,
    ),
  );
}

/** @param {string} link */
function qrCode(link) {
  const box = h("div", { class: "qr-code", role: "img", "aria-label": say("The link's QR code") });
  /** @param {number[][]} rows */
  const draw = (rows) => {
    const squares = rows.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1` : "")),
    );
    const side = rows.length + 2 * MARGIN;
    const viewBox = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
    fill(box, svg("svg", { viewBox }, svg("path", { d: squares.join("") })));
  };
  api("qr", "POST", { link }).then(draw, () => box.remove());
  return box;
}
