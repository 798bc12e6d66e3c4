import { api } from "../api.js";
import { button, dataTable, h, set } from "../dom.js";
import { form } from "../parts/forms.js";
import { reloadOnReturn, showDialog, showPage } from "../parts/frame.js";
import { RuleChart } from "../parts/rule-chart.js";
import { linkTo } from "../places.js";
import { recall, remember } from "../storage.js";
import { dateAndTime, minutesAndSeconds, paragraph, say, sayInSense, sayPlural } from "../text.js";

const SECTIONS = { lesson: say("Lessons"), drill: say("Drills"), exam: say("For dealers") };

export async function showLearning() {
  /** @type {Api<"Learning">} */
  const learning = await api("learning");
  const { progress, grades } = learning;
  reloadOnReturn();
  const counts = Object.values(progress.cells).map(({ grade }) => grade);
  const key = Object.entries(grades).map(([grade, words]) =>
    h(
      "li",
      {},
      h("i", { "data-grade": grade }),
      say("{grade}: {cells}", {
        grade: words,
        cells: counts.filter((each) => each === grade).length,
      }),
    ),
  );
  const answers = sayPlural("{count} answer so far.", "{count} answers so far.", {
    count: progress.answers,
  });
  const begun = progress.answers > 0 || progress.activities.some((each) => each.status);
  showPage(
    { title: say("Learn"), kind: "sheet-page", links: [h("a", linkTo("/"), say("Lobby"))] },
    h(
      "div",
      { class: "heading" },
      h("h1", {}, say("Learn")),
      h("p", { class: "aside" }, say("Nothing here touches your chips.")),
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
        h("h2", {}, say("Your drawing table")),
        new RuleChart(learning.chart).grade(progress.cells, grades).element,
        h("ul", { class: "grades" }, key),
        h("p", { class: "aside" }, paragraph(learning.note, answers)),
        begun && button({ class: "quiet" }, confirmForgetting, say("Start afresh…")),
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
      ...linkTo(`/learn/${name}`),
      "aria-label": done ? say("Again: {title}", { title }) : say("Start: {title}", { title }),
    },
    done ? say("Again") : say("Start"),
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

/** Lists past exams, the latest first. @param {Api<"Finished">[]} exams */
function pastExams(exams) {
  const rows = exams
    .toReversed()
    .map(({ time, right, out_of, seconds }) => [
      dateAndTime(time),
      say("{right} of {questions}", { right, questions: out_of }),
      minutesAndSeconds(seconds),
      right === out_of ? say("Passed") : say("Not passed"),
    ]);
  const headings = [say("Past exams"), sayInSense("correct", "Right"), say("Time"), say("Result")];
  return rows.length > 0 && dataTable(headings[0], headings, rows);
}

/** @param {Record<string, string>} rules @param {HTMLAnchorElement} link */
function rulesPicker(rules, link) {
  const last = recall("payout-rules", "");
  const pick = () => {
    set(link, linkTo(`/learn/payouts?${new URLSearchParams({ rules: select.value })}`));
    remember("payout-rules", select.value);
  };
  const select = h(
    "select",
    { "aria-label": say("Rules for payouts"), onchange: pick },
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
    say("Start afresh?"),
    form(
      say("Erase my progress"),
      forget,
      h(
        "p",
        {},
        say(
          "This erases your lessons, drills and exams, here and in the terminal. Your chips and history stay.",
        ),
      ),
    ),
  );
}
