import { t } from "../../base/i18n.js";
import { settings } from "../../base/settings.js";
import { query } from "../../data/matches/links.js";
import { allows } from "../../data/saves/save.js";
import { listSaves } from "../../data/saves/saves.js";
import { follow } from "../../ui/follow.js";
import { Page } from "../../ui/page.jsx";
import { Calendar } from "../shared/calendar.jsx";
import { OpponentTile } from "../shared/choosers.jsx";

/** @import {Route} from "../../base/types.js" */

/** @param {Route} route */
export async function archiveScreen(route) {
  const dailies = await follow(route, () => listSaves("dailies"));
  return function Archive() {
    const played = dailies.value.filter(({ summary }) => summary.over);
    /** @param {string} date */
    function describe(date) {
      const attempts = played.filter(({ summary }) => summary.date === date);
      const score = (attempts.find((save) => allows(save).ranked) ?? attempts[0])?.summary.score;
      const result = score !== undefined && {
        note: `${score}`,
        spoken: t("points", { count: score }),
      };
      return { href: query({ play: "daily", date }), ...result };
    }
    return (
      <Page title={t("archive")}>
        <p class="aside">{t("archive.text")}</p>
        <Calendar describe={describe} />
        <OpponentTile level={settings.level} />
      </Page>
    );
  };
}
