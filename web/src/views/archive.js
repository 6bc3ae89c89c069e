import { t } from "../i18n.js";
import { query } from "../social/links.js";
import { allSaves } from "../storage/saves.js";
import { isRealPlay } from "../storage/shape.js";
import { h } from "../ui/dom.js";
import { choice } from "../ui/options.js";
import { showPage } from "../ui/widgets.js";
import { calendar } from "./calendar.js";

/** @param {import("../types.js").Visit} visit */
export async function archiveView(visit) {
  const played = (await allSaves()).filter(
    (save) => isRealPlay(save) && save.summary.mode === "daily" && save.summary.over,
  );
  const days = calendar((date) => {
    const attempts = played.filter((save) => save.summary.date === date);
    const score = (attempts.find((save) => save.kind === "ranked") ?? attempts[0])?.summary.score;
    const result =
      score === undefined ? {} : { note: `${score}`, spoken: t("points", { count: score }) };
    return { href: query({ play: "daily", date }), ...result };
  });
  showPage(
    visit,
    t("archive"),
    h("p", { class: "aside" }, t("archive.text")),
    choice("level"),
    days,
  );
}
