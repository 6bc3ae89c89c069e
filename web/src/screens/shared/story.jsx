// The parts of a match's story that its result and the calendar both tell.

import { signed, t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { Emblem } from "../../cards/emblems.jsx";
import { Portrait } from "../../cards/portrait.jsx";
import { Accuracy } from "./accuracy.jsx";

/** @import {Brief, GameResult} from "../../base/types.js" */

const MOST_DRAWN = 10;

/** The cards that the loser was left with: above nought for a win. @param {GameResult} game */
export const marginOf = ({ outcome, left: [own = 0, theirs = 0] }) =>
  ({ won: theirs, lost: -own, drawn: 0 })[outcome];

/** @param {GameResult} game */
export const marginLabel = (game) => (game.resigned ? "–" : signed(marginOf(game)));

/** @param {{game: GameResult}} props */
function GamePicture({ game }) {
  const count = game.resigned ? 0 : Math.abs(marginOf(game));
  const how = game.resigned ? t("result.given_up") : count > 0 && t("story.margin", { count });
  const label = [t(`outcome.${game.outcome}`), how].filter(Boolean).join(", ");
  return (
    <span class="mark" data-outcome={game.outcome} role="img" aria-label={label} title={label}>
      <Emblem outcome={game.outcome} />
      <i class="cards-left" style={{ "--count": Math.min(count, MOST_DRAWN) }} />
      {marginLabel(game)}
    </span>
  );
}

/** How close each game was. @param {{games: GameResult[]}} props */
export const GamePictures = ({ games }) => (
  <div class="marks-row">
    {games.map((game) => (
      <GamePicture game={game} />
    ))}
    <small>{t("story.key")}</small>
  </div>
);

/** @param {{save: Pick<Brief, "playedLike" | "accuracy">}} props */
export const PlayedLike = ({ save: { playedLike, accuracy } }) =>
  playedLike && (
    <p class="likeness">
      <Portrait of={playedLike} />
      <span>
        <b>{t("story.like", { name: opponentName(playedLike) })}</b>{" "}
        <small>
          {t("coach.accuracy")} <Accuracy value={accuracy} />
        </small>
      </span>
    </p>
  );
