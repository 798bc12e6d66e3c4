import { api } from "../api.js";
import { button, dataTable, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { counted, minutesAndSeconds } from "../money.js";
import { form, showDialog, showPage } from "../parts/frame.js";
import { RuleChart } from "../parts/rule-chart.js";

const SECTIONS = { lesson: "Lessons", drill: "Drills", exam: "For dealers" };

export async function showLearning() {
  /** @type {Api<"Learning">} */
  const learning = await api("learning");
  const { progress, grades } = learning;
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  const counts = Object.values(progress.cells).map(({ grade }) => grade);
  const key = Object.entries(grades).map(([grade, words]) =>
    h(
      "li",
      {},
      h("i", { "data-grade": grade }),
      `${words}: ${counts.filter((each) => each === grade).length}`,
    ),
  );
  const begun = progress.answers > 0 || progress.activities.some((each) => each.status);
  showPage(
    { title: "Learn", kind: "sheet-page", links: [h("a", { href: "/" }, "Lobby")] },
    h(
      "div",
      { class: "heading" },
      h("h1", {}, "Learn"),
      h("p", { class: "aside" }, "Nothing here touches your chips."),
    ),
    h(
      "div",
      { class: "syllabus" },
      h(
        "div",
        {},
        Object.entries(SECTIONS).map(([kind, title]) =>
          h(
            "section",
            { class: "panel" },
            h("h2", {}, title),
            h(
              "ul",
              {},
              progress.activities
                .filter((each) => each.kind === kind)
                .map((each) => row(each, learning)),
            ),
            kind === "exam" && pastExams(progress.exams),
          ),
        ),
      ),
      h(
        "section",
        { class: "panel" },
        h("h2", {}, "Your drawing table"),
        new RuleChart(learning.chart).grade(progress.cells, grades).element,
        h("ul", { class: "grades" }, key),
        h(
          "p",
          { class: "aside" },
          `${learning.note} ${counted(progress.answers, "answer")} so far.`,
        ),
        begun && button({ class: "quiet" }, confirmForgetting, "Start afresh…"),
      ),
    ),
  );
}

/** @param {Api<"ActivityProgress">} activity @param {Api<"Learning">} learning */
function row({ name, title, summary, status, done }, { progress, rules }) {
  const isNext = name === progress.suggested;
  const link = h(
    "a",
    {
      class: `button ${isNext ? "primary" : ""}`,
      href: `/learn/${name}`,
      "aria-label": `${done ? "Again" : "Start"}: ${title}`,
    },
    done ? "Again" : "Start",
  );
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("h3", {}, title, status && h("small", { class: done ? "gain" : "" }, status)),
      h("p", { class: "aside" }, summary),
    ),
    name === "payouts" && rulesPicker(rules, link),
    link,
  );
}

/** The latest first. @param {Api<"Finished">[]} exams */
function pastExams(exams) {
  const rows = exams
    .toReversed()
    .map(({ time, right, out_of, seconds }) => [
      new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
      `${right} of ${out_of}`,
      minutesAndSeconds(seconds),
      right === out_of ? "Passed" : "Not passed",
    ]);
  return (
    rows.length > 0 && dataTable("Past exams", ["Past exams", "Right", "Time", "Result"], rows)
  );
}

/** @param {Record<string, string>} rules @param {HTMLAnchorElement} link */
function rulesPicker(rules, link) {
  const last = recall("payout-rules", "");
  const pick = () => {
    link.search = String(new URLSearchParams({ rules: select.value }));
    remember("payout-rules", select.value);
  };
  const select = h(
    "select",
    { "aria-label": "Rules for payouts", onchange: pick },
    Object.entries(rules).map(([value, title]) =>
      h("option", { value, selected: value === last }, title),
    ),
  );
  pick();
  return select;
}

function confirmForgetting() {
  const forget = () => api("learning", "DELETE").then(() => location.reload());
  showDialog(
    "Start afresh?",
    form(
      "Erase my progress",
      forget,
      h(
        "p",
        {},
        "This erases your lessons, drills and exams, here and in the terminal. Your chips and history stay.",
      ),
    ),
  );
}
