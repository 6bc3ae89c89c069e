// What the coach makes of a result.

import { useState } from "preact/hooks";
import { t } from "../../base/i18n.js";
import { loadCoach } from "../../data/coach/load.js";
import { practiceLink, reviewLink } from "../../data/matches/links.js";
import { faultsOf } from "../../data/player/practice.js";
import { python } from "../../data/python/client.js";
import { isLiveAttempt } from "../../data/saves/save.js";
import { useJob } from "../../ui/follow.js";
import { Accuracy } from "../shared/accuracy.jsx";

/** @import {Digest, Overview, Save} from "../../base/types.js" */

/** @typedef {{progress: number, found?: Digest | Overview, failed?: boolean}} Reviewed */

/** Has the coach go through a save, for as long as its view is shown. @param {Save | undefined} save */
export function useReview(save) {
  const [review, setReview] = useState(/** @type {Reviewed} */ ({ progress: 0 }));
  /** @param {AbortSignal} signal */
  const job = async (signal) => save && (await loadCoach()).reviewMatch(save, signal, setReview);
  useJob(
    (signal) => job(signal).catch(() => setReview((last) => ({ ...last, failed: true }))),
    [save?.id],
  );
  return review;
}

/** One thing learnt: the costliest fault. @param {{save: Save, review: Reviewed}} props */
export function Lesson({ save, review: { found, progress, failed } }) {
  if (!found) {
    if (failed || python.failure.value) return null;
    return (
      <div class="lesson">
        <p class="aside">{t("coach.working")}</p>
        <progress value={progress} aria-label={t("coach.working")} />
      </div>
    );
  }
  const { results, over } = save.summary;
  const games = [...results.keys()].slice(over ? 0 : -1).map((at) => ({ save, game: at + 1 }));
  const [fault] = games.flatMap(faultsOf).sort((a, b) => b.loss - a.loss);
  // The fault comes before the review, which would give its answer away.
  const [label, href] = fault
    ? ["practice.start", practiceLink(fault, "game")]
    : ["review", reviewLink(save, results.length)];
  return (
    <div class="lesson">
      <p class="accuracy">
        <Accuracy value={found.accuracy} /> <small>{t("coach.accuracy")}</small>
      </p>
      {isLiveAttempt(save) ? (
        <p class="aside">{t("lesson.later")}</p>
      ) : (
        <a href={href}>
          {t(fault ? `habit.${fault.habit}` : "lesson.none")} <b>{t(label)}</b>
        </a>
      )}
    </div>
  );
}
