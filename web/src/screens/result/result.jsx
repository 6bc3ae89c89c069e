// The end of a game or match: who won, the score, one thing learnt, and one next step.

import { useLayoutEffect } from "preact/hooks";
import { say, t } from "../../base/i18n.js";
import { opponentName, rungOf, sayAt } from "../../base/opponents.js";
import { loadCoach } from "../../data/coach/load.js";
import { isForTwo } from "../../data/matches/labels.js";
import { playLink, query } from "../../data/matches/links.js";
import { rivalFor } from "../../data/matches/rivals.js";
import { choosing } from "../../data/matches/tables.js";
import { nextPuzzle, puzzleDay, puzzleOf } from "../../data/player/puzzles.js";
import { loadTotals } from "../../data/player/statistics.js";
import { askToPersist } from "../../data/saves/persistence.js";
import { allows } from "../../data/saves/save.js";
import { listSaves, loadSave } from "../../data/saves/saves.js";
import { paceOf } from "../../table/pace.js";
import { feedback } from "../../table/sound.js";
import { useFollowed } from "../../ui/follow.js";
import { remember } from "../../ui/forms.jsx";
import { reducedMotion } from "../../ui/motion.js";
import { go, HOME } from "../../ui/router.js";
import { Button } from "../../ui/widgets.jsx";
import { Fairness } from "../shared/fairness.jsx";
import { Submission } from "../shared/submission.jsx";
import { Rivalry } from "./comparison.jsx";
import { openDetails } from "./details.jsx";
import { Lesson } from "./lesson.jsx";
import { useShare } from "./share.jsx";
import { answered } from "./share-text.js";
import { Confetti, Earnings, HowItEnded, Players, StandIns } from "./stage.jsx";

/** @import {Children, Ending, Match, Save, Screen, Tally} from "../../base/types.js" */
/** @import {RatedGame} from "../../data/player/rating.js" */
/** @import {Company} from "../../table/seats.jsx" */

/**
 * @typedef {object} Ended
 * @property {Match} match
 * @property {Screen} screen
 * @property {Ending} ending
 * @property {URLSearchParams} params
 * @property {() => unknown} next deals the next game of a match, or agrees to it
 */

const openNextPuzzle = async () =>
  go(query({ play: "puzzle", number: nextPuzzle(await listSaves("puzzles")) }), { replace: true });

/** @param {Ended & {promoted?: string}} props `promoted` is the opponent that this victory leads to */
function NextStep({ match, ending, params, next, promoted }) {
  const { summary, id, start = 0, challenge } = match;
  function deal() {
    if (promoted) remember(choosing(promoted));
    const more = { first: ending.nextFirst, speed: params.get("speed") };
    const table = { ...summary, level: promoted ?? summary.level };
    return go(playLink(table, more), { replace: true, fresh: true });
  }
  async function retry() {
    const save = await loadSave(id);
    if (save) await (await loadCoach()).tryAgain(save, 1, start, "puzzle", puzzleOf(id));
  }
  /** @type {Record<Ending["onward"], [string, () => unknown]>} */
  const steps = {
    next: ["result.next", next],
    agree: ["result.rematch", next],
    another: ["result.next", deal],
    rematch: ["result.again", deal],
    retry: ["retry", retry],
    puzzles: ["puzzles.next", openNextPuzzle],
    first_game: challenge
      ? ["guide.back", () => go(challenge, { replace: true })]
      : ["guide.next", deal],
    home: ["home", () => go(HOME)],
  };
  const [label, onClick] = promoted ? ["ladder.try", deal] : steps[ending.onward];
  const action = ["next", "agree", "another"].includes(ending.onward) ? "next" : undefined;
  return (
    <Button look="gold" data-action={action} onClick={onClick}>
      {t(label, { name: opponentName(promoted ?? summary.level) })}
    </Button>
  );
}

/**
 * @param {Ended & {fresh: boolean, progress: number | null, tally?: Tally | null, company: Company, children?: Children}} props
 *   `fresh` if it has just ended, and `progress` is the coach's
 */
export function Result({ fresh, progress, tally, company, children, ...ended }) {
  const { match, screen, ending, params } = ended;
  const { summary, id } = match;
  const { counted, solo, kept } = allows(match);
  const isOwn = !ending.standIns?.[0];
  const outcome = (isOwn && summary.results.at(-1)?.outcome) || "";
  // A server keeps the record to itself until the match is over.
  const save =
    useFollowed(() => loadSave(id), []) ?? (solo ? /** @type {Save} */ (match) : undefined);
  const totals = useFollowed(loadTotals, []);
  useLayoutEffect(() => {
    askToPersist();
    if (fresh && outcome) feedback(outcome);
  }, []);
  /** @param {RatedGame} [game] */
  const isThis = (game) => game?.id === id && game.index === summary.results.length - 1;
  const victory = isThis(totals?.beaten[summary.level]);
  const climbs = victory && !summary.date && rungOf(totals?.advised) > rungOf(summary.level);
  const cheered = fresh && paceOf(params) > 0 && !reducedMotion.matches;
  const daily = summary.mode === "daily" && summary.over ? save : undefined;
  const rival = daily && rivalFor(daily);
  const isShared = save && ((counted && solo) || puzzleDay(id));
  const { field, share } = useShare(isShared ? { save, totals } : undefined);
  const sharesNext = daily || (puzzleDay(id) && outcome === "won");
  return (
    <div class="result">
      <section data-outcome={outcome}>
        <div class="scroll" tabIndex={0} role="group" aria-label={t("result")}>
          {!daily && <Players {...{ match, screen, ending, tally, company }} />}
          <h2 tabIndex={-1} data-focus="">
            {sayAt(screen, ending.title)}
          </h2>
          {!daily && <HowItEnded screen={screen} ending={ending} />}
          <StandIns screen={screen} ending={ending} />
          {counted && isForTwo(match) && isOwn && (
            <Earnings
              {...{ summary, daily, totals }}
              rated={totals?.rated.find(isThis)}
              counts={cheered}
            />
          )}
          {rival && <Rivalry match={daily} theirs={rival} />}
          {victory && !rival && (
            <p class="victory">{t("ladder.victory", { name: opponentName(summary.level) })}</p>
          )}
          {ending.lesson && <p>{say(ending.lesson)}</p>}
          {counted && isOwn && save && <Lesson save={save} progress={progress} />}
          {save && <Submission save={save} ranks />}
          {save && <Fairness save={save} />}
          {field}
          <p class="people-news" role="status">
            {children}
          </p>
        </div>
        <div class="row">
          {(daily || (!counted && ending.onward !== "home")) && (
            <Button href={HOME}>{t("home")}</Button>
          )}
          {ending.onward === "retry" && !isShared && (
            <Button onClick={openNextPuzzle}>{t("puzzles.next")}</Button>
          )}
          {kept && (
            <Button onClick={() => openDetails({ ...ended, save })}>{t("result.details")}</Button>
          )}
          {isShared && (
            <Button look={sharesNext ? "gold" : ""} data-action="share" onClick={share}>
              {t(answered(save) ? "challenge.answer" : "share")}
            </Button>
          )}
          {!sharesNext && <NextStep {...ended} promoted={climbs ? totals?.advised : undefined} />}
        </div>
      </section>
      {cheered && outcome === "won" && <Confetti />}
    </div>
  );
}
