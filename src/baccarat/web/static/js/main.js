import { failurePage } from "./parts/frame.js";
import { guardPresses } from "./presses.js";

guardPresses();
const [, section, code = ""] = location.pathname.split("/");
try {
  if (section === "tables") await (await import("./table/page.js")).showTable(code);
  else if (section === "history") await (await import("./history/page.js")).showHistory();
  else if (section === "scorecard") await (await import("./scorecard/page.js")).showScorecard();
  else if (section === "learn" && code)
    await (await import("./learn/sitting.js")).showSitting(code);
  else if (section === "learn") await (await import("./learn/page.js")).showLearning();
  else await (await import("./lobby/page.js")).showLobby();
} catch (error) {
  failurePage(error);
}
