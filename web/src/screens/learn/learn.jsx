// ?view=learn: the door to the rules and to all that teaches.

import { now } from "../../base/days.js";
import { t } from "../../base/i18n.js";
import { fullName } from "../../data/matches/labels.js";
import { practiceLink, reviewLink } from "../../data/matches/links.js";
import {
  dueAt,
  faultsOf,
  faultsToPractise,
  finishedGames,
  savesToLearnFrom,
} from "../../data/player/practice.js";
import { follow } from "../../ui/follow.js";
import { Page } from "../../ui/page.jsx";
import { Tile } from "../../ui/widgets.jsx";
import { useReviews } from "../shared/reviews.js";

/** @import {Route} from "../../base/types.js" */

/** @param {Route} route */
export async function learnScreen(route) {
  const saves = await follow(route, savesToLearnFrom);
  return function Learn() {
    const [latest] = finishedGames(saves.value);
    // What was practised may have no review yet, after an import or a change of coach.
    useReviews(finishedGames(saves.value).filter(({ save }) => save.practice));
    const due = faultsToPractise(saves.value, "due");
    const fault =
      due[0] ??
      finishedGames(saves.value)
        .flatMap(faultsOf)
        .find((one) => dueAt(one) <= now());
    const practice = fault ? practiceLink(fault, due[0] ? "due" : "game") : "?view=progress";
    return (
      <Page title={t("learn")} wide>
        <Tile icon="play" title={t("kind.tutorial")} href="?play=tutorial">
          {t("guide.play")}
        </Tile>
        <Tile icon="rules" title={t("rules")} href="?view=rules">
          {t("learn.rules")}
        </Tile>
        <Tile icon="puzzles" title={t("puzzles")} href="?view=puzzles">
          {t("learn.puzzles")}
        </Tile>
        <Tile icon="hint" title={t("practice")} href={practice}>
          {due.length ? t("learn.due", { count: due.length }) : t("learn.practice")}
        </Tile>
        <Tile icon="analysis" title={t("analysis")} href="?view=analysis">
          {t("learn.analysis")}
        </Tile>
        {latest && (
          <Tile
            icon="progress"
            title={t("learn.review")}
            href={reviewLink(latest.save, latest.game)}
          >
            {fullName(latest.save)}
          </Tile>
        )}
      </Page>
    );
  };
}
