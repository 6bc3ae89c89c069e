// Every move of the position, best first.

import { cardName, moveLabel, percent, t } from "../../base/i18n.js";
import { namesAt } from "../../base/opponents.js";
import { explain } from "../../data/coach/reasons.js";
import { Button, flag, IconButton } from "../../ui/widgets.jsx";
import { Grade } from "../review/moves.jsx";
import { Step } from "./lines.jsx";

/** @import {RankedMove, RankedMoves} from "../../base/types.js" */
/** @import {Ranker} from "./ranker.js" */
/** @import {Shown, Study} from "./study.js" */

/** A margin as two ends, since either may stop at 0 or 100. @param {number} chance @param {number} margin */
const rangeOf = (chance, margin) =>
  `(${Math.max(0, Math.floor(100 * (chance - margin)))}–${Math.min(100, Math.ceil(100 * (chance + margin)))})`;

/** @param {{study: Study, row: RankedMove, isFirst: boolean, inGame: boolean}} props */
function Row({ study, row, isFirst, inGame }) {
  const { move, chance, margin, exact, method, grade, unsure, reason } = row;
  const { position } = study.shown.value;
  const notes = [t(`review.${method}`), inGame && t("analysis.in_game")];
  return (
    <li data-move={move} data-chance={chance} data-method={method}>
      <details name="ranking" open={isFirst}>
        <summary>
          <span class="move">
            <Step step={move} />
          </span>
          <span class="figures-of">
            <span>
              <b>{exact ? t(`exact.${2 * chance}`) : percent(chance)}</b>
              {!exact && <small> {rangeOf(chance, margin)}</small>}
            </span>
            <Grade of={grade} unsure={unsure} />
            <small>{notes.filter(Boolean).join(" · ")}</small>
          </span>
        </summary>
        <p>
          {explain(reason)} {unsure && t("analysis.unsure")}
        </p>
      </details>
      <IconButton
        icon="play"
        label={t("analysis.play", { move: moveLabel(move, position, cardName) })}
        data-focus={flag(isFirst && position.mover)}
        onClick={() => study.play(move)}
      />
    </li>
  );
}

/** What the figures rest on. @param {Shown} shown @param {RankedMoves} ranking */
function basisOf({ position, guessedDraw }, { guessesHands, guessedDiscards: count, unsure }) {
  const sentences = [
    position.mover && t("analysis.their_chances", { name: namesAt(position)[position.mover] }),
    count ? t("analysis.guessed_discards", { count }) : guessesHands && t("analysis.guessed_hands"),
    guessedDraw && t("analysis.guessed_draw"),
    unsure && t("coach.unsure"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {{study: Study, ranker: Ranker, ranking: RankedMoves, inGame?: string}} props `inGame` is the move that the record has here */
export function Ranking({ study, ranker, ranking, inGame }) {
  const [basis, thinking] = [basisOf(study.shown.value, ranking), ranker.thinking.value];
  return (
    <>
      {basis && <p class="aside">{basis}</p>}
      <ol class="ranked" aria-label={t("analysis.ranking")} data-firm={flag(ranking.firm)}>
        {ranking.moves.map((row, at) => (
          <Row key={row.move} isFirst={!at} inGame={row.move === inGame} {...{ study, row }} />
        ))}
      </ol>
      {ranking.next && (
        <Button aria-disabled={thinking} onClick={() => thinking || ranker.thinkLonger()}>
          {t(thinking ? "analysis.thinking" : "analysis.think")}
        </Button>
      )}
    </>
  );
}
