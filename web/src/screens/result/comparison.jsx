// The player's daily beside a friend's.

import { t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { GameMark } from "../../cards/emblems.jsx";
import { claimOf, levelsDiffer, senderOf } from "../../data/matches/challenge.js";
import { takeUp } from "../../data/matches/resume.js";
import { rivalsOn } from "../../data/matches/rivals.js";
import { Button, Grid } from "../../ui/widgets.jsx";

/** @import {Children, Match} from "../../base/types.js" */
/** @import {Claim} from "../../data/matches/challenge.js" */

/** @param {{match: Match, theirs: Claim}} props */
export function Rivalry({ match, theirs }) {
  const mine = claimOf(match);
  const others = rivalsOn(mine.date, [match]).length - 1;
  const lead = mine.score - theirs.score;
  const verdict = lead ? `challenge.${lead > 0 ? "ahead" : "behind"}` : "challenge.tie";
  if (mine.level === theirs.level) {
    return (
      <p class="rivalry">
        <b>{t(verdict, { count: Math.abs(lead) })}</b>{" "}
        <span>
          {senderOf(theirs)}: {theirs.score}{" "}
          {others > 0 && t("challenge.others", { count: others })}
        </span>
      </p>
    );
  }
  return (
    <p class="rivalry aside">
      {levelsDiffer(mine, theirs)}
      <Button look="plain" onClick={() => takeUp(theirs)}>
        {t("challenge.practise", { level: opponentName(theirs.level) })}
      </Button>
    </p>
  );
}

/** Game by game. @param {{mine: Claim, theirs: Claim}} props */
export function Comparison({ mine, theirs }) {
  /** @param {string} label @param {(claim: Claim) => Children} cell */
  const line = (label, cell) => [label, cell(mine), cell(theirs)];
  const length = Math.max(mine.games.length, theirs.games.length);
  const games = Array.from({ length }, (_, at) =>
    line(t("place.game", { number: at + 1 }), ({ games }) =>
      games[at] ? <GameMark game={games[at]} /> : "–",
    ),
  );
  const bonus = line(t("mode.match"), ({ games, score }) =>
    games.reduce((left, { points }) => left - points, score),
  );
  const head = line("", (claim) => [
    claim === mine ? t("you") : senderOf(claim),
    claim.playedAs && <small>{t(`tag.${claim.playedAs}`)}</small>,
  ]);
  return (
    <div class="comparison">
      <Grid
        head={head}
        rows={[...games, bonus]}
        foot={line(t("bar.score"), ({ score }) => score)}
      />
    </div>
  );
}
