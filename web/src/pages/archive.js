import { t } from "../base/i18n.js";
import { query } from "../matches/links.js";
import { allows, isCounted } from "../storage/save.js";
import { allSaves } from "../storage/saves.js";
import { calendar } from "../ui/calendar.js";
import { h } from "../ui/dom.js";
import { choice } from "../ui/options.js";
import { showPage } from "../ui/widgets.js";

/** @param {import("../base/types.js").Route} route */
export async function archiveView(route) {
  const played = (await allSaves()).filter(
    (save) => isCounted(save) && save.summary.mode === "daily" && save.summary.over,
  );
  const days = calendar((date) => {
    const attempts = played.filter((save) => save.summary.date === date);
    const score = (attempts.find((save) => allows(save).ranked) ?? attempts[0])?.summary.score;
    const result =
      score === undefined ? {} : { note: `${score}`, spoken: t("points", { count: score }) };
    return { href: query({ play: "daily", date }), ...result };
  });
  showPage(
    route,
    t("archive"),
    h("p", { class: "aside" }, t("archive.text")),
    choice("level"),
    days,
  );
}
