/** Settles the language, and then shows the page that the address names. */

import { chooseLanguage } from "./api.js";
import { here, shell } from "./places.js";
import { guardPresses } from "./presses.js";
import { recall } from "./storage.js";
import { useLanguage } from "./text.js";

guardPresses();
const preferred = [recall("language", ""), ...navigator.languages].filter(Boolean);
// If this fails, the page goes on in English.
await chooseLanguage(preferred).then(useLanguage, () => {});

// Modules make sentences as they load, so the rest are imported only now.
const { failurePage } = await import("./parts/frame.js");
const [, section, code = ""] = here().pathname.split("/");
try {
  if (shell) (await import("./site/engine-news.js")).follow(shell.engine);
  if (section === "tables") await (await import("./table/page.js")).showTable(code);
  else if (section === "move" && !shell) await (await import("./lobby/devices.js")).showArrival();
  else if (section === "history") await (await import("./history/page.js")).showHistory();
  else if (section === "lab") await (await import("./lab/page.js")).showLab(code);
  else if (section === "scorecard") await (await import("./scorecard/page.js")).showScorecard();
  else if (section === "learn" && code)
    await (await import("./learn/activity.js")).showActivity(code);
  else if (section === "learn") await (await import("./learn/page.js")).showLearning();
  else await (await import("./lobby/page.js")).showLobby();
} catch (error) {
  failurePage(error);
}
