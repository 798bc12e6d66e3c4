import { api } from "../api.js";
import { button, fill, h, set } from "../dom.js";
import { recall, remember } from "../memory.js";
import { showPage } from "../parts/frame.js";
import { pressShortcut } from "../parts/shortcuts.js";
import { Findings } from "./findings.js";
import { Opener } from "./opening.js";
import { Pad } from "./tapping.js";

export async function showScorecard() {
  await api("lobby");
  const fault = h("p", { class: "fault", role: "alert" });
  const summary = h("a", { href: "#audit", hidden: true });
  const findings = new Findings((refusal, audit) => {
    set(fill(summary, audit?.headline), { hidden: !audit || !pad.element.hidden });
    fill(
      fault,
      refusal?.message,
      refusal && !pad.element.hidden && " Your taps are kept, and the roads will catch up.",
    );
    if (pad.element.hidden) opener.settle(refusal?.message ?? null);
  });
  const pad = new Pad(findings);
  const opener = new Opener(findings);
  const ways = [pad, opener];
  /** @param {number} chosen */
  const choose = (chosen) => {
    remember("scorecard-way", chosen);
    for (const [place, way] of ways.entries()) {
      set(way.element, { hidden: place !== chosen });
      set(tabs[place], { "aria-pressed": place === chosen });
    }
    findings.ask(null);
    ways[chosen].show();
  };
  const tabs = ["Tap in results", "Open a record"].map((title, place) =>
    button({}, () => choose(place), title),
  );
  await opener.restore();
  showPage(
    {
      title: "Scorecard",
      kind: "sheet-page",
      links: [h("a", { href: "/" }, "Lobby")],
    },
    h("div", { class: "heading" }, h("h1", {}, "Scorecard"), h("div", { class: "tabs" }, tabs)),
    h(
      "div",
      { class: "scoring" },
      h(
        "section",
        { class: "panel entry", "aria-label": "Results" },
        pad.element,
        opener.element,
        // Below the pad, which must not move under a finger when they come and go.
        fault,
        summary,
      ),
      findings.board.element,
      findings.audit,
    ),
  );
  choose(recall("scorecard-way", 0));
  document.addEventListener("keydown", pressShortcut);
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    choose(1);
    opener.openFile(file);
  });
}
