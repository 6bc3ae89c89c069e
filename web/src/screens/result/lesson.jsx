// What the coach makes of a result.

import { moveLabel, t } from "../../base/i18n.js";
import { practiceLink, reviewLink } from "../../data/matches/links.js";
import { faultsOf } from "../../data/player/practice.js";
import { python } from "../../data/python/client.js";
import { isLiveAttempt } from "../../data/saves/save.js";
import { Accuracy } from "../shared/accuracy.jsx";
import { PlayedLike } from "../shared/story.jsx";

/** @import {Save} from "../../base/types.js" */

/** The costliest fault of a finished match, or else of its last game. @param {{save: Save}} props */
function MoveToLearnFrom({ save }) {
  const { results, over } = save.summary;
  const games = [...results.keys()].slice(over ? 0 : -1).map((at) => ({ save, game: at + 1 }));
  const [fault] = games.flatMap(faultsOf).sort((a, b) => b.loss - a.loss);
  if (!fault)
    return (
      <a href={reviewLink(save, results.length)}>
        {t("lesson.none")} <b>{t("review")}</b>
      </a>
    );
  const place = games.length > 1 ? `${t("place.game", { number: fault.game })}, ` : "";
  // The fault comes before the review, which would give its answer away.
  return (
    <a href={practiceLink(fault, "game")}>
      {t(`habit.${fault.habit}`)} ({place}
      {moveLabel(fault.played, { taking: false })}) <b>{t("practice.start")}</b>
    </a>
  );
}

/** @param {{save: Save, progress: number | null}} props `progress` is null if the coach has failed */
export function Lesson({ save, progress }) {
  const { results, over, mode } = save.summary;
  if (isLiveAttempt(save)) return <p class="aside">{t("lesson.later")}</p>;
  const digest = save.digests?.[results.length];
  const { accuracy } = over ? save : (digest ?? {});
  if (accuracy === undefined || !digest) {
    if (progress === null || python.failure.value) return null;
    return (
      <div class="lesson">
        <p class="aside">{t("coach.working")}</p>
        <progress value={progress} aria-label={t("coach.working")} />
      </div>
    );
  }
  // One game is too little to judge by.
  const hasAnimal = mode !== "game" && save.playedLike;
  return (
    <>
      {hasAnimal && <PlayedLike save={save} />}
      <div class="lesson">
        {!hasAnimal && accuracy !== null && (
          <p class="accuracy">
            <Accuracy value={accuracy} /> <small>{t("coach.accuracy")}</small>
          </p>
        )}
        <MoveToLearnFrom save={save} />
      </div>
    </>
  );
}
