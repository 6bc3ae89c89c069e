// Puzzles: an endless run, the day's, and wins that the player let slip.

import { today } from "../../base/days.js";
import { t, timeLabel } from "../../base/i18n.js";
import { tryAgain } from "../../data/coach/analysis.js";
import { isForTwo, opponentsLabel } from "../../data/matches/labels.js";
import { query } from "../../data/matches/links.js";
import { puzzleOn } from "../../data/matches/resume.js";
import { finishedGames, RECENT_GAMES, savesToLearnFrom } from "../../data/player/practice.js";
import {
  missedWinPuzzle,
  nextPuzzle,
  puzzleStreak,
  solvedPuzzles,
  unsolvedPuzzles,
} from "../../data/player/puzzles.js";
import { listSaves } from "../../data/saves/saves.js";
import { follow } from "../../ui/follow.js";
import { Page } from "../../ui/page.jsx";
import { Button, Figures, Panel } from "../../ui/widgets.jsx";
import { useReviews } from "../shared/reviews.js";

/** @import {Route, Save} from "../../base/types.js" */

/** @param {string} label @param {boolean} solved */
const marked = (label, solved) => (solved ? `${label} · ✓\u00a0${t("puzzle.solved")}` : label);

/** @param {{saves: Save[], solved: Set<string>}} props */
function MissedWins({ saves, solved }) {
  const lost = finishedGames(saves)
    .filter(({ save, game }) => isForTwo(save) && save.summary.results[game - 1]?.outcome !== "won")
    .slice(0, RECENT_GAMES);
  const working = useReviews(lost);
  const buttons = lost.flatMap(({ save, game }) => {
    const ply = save.digests?.[game]?.missedWins.at(-1);
    if (ply === undefined) return [];
    const place = `${t("place.game", { number: game })}, ${t("place.move", { number: ply + 1 })}`;
    const [name, label] = [
      missedWinPuzzle(save, game, ply),
      [place, opponentsLabel(save.summary), timeLabel(save.updated)],
    ];
    return (
      <Button key={name} onClick={() => tryAgain(save, game, ply, "puzzle", name)}>
        {marked(label.join(" · "), solved.has(name))}
      </Button>
    );
  });
  return (
    <Panel title={t("puzzles.mistakes")}>
      <p role="status">
        {t(working ? "coach.working" : buttons.length ? "puzzles.found" : "puzzles.none")}
      </p>
      {buttons}
    </Panel>
  );
}

/** @param {Route} route */
export async function puzzlesScreen(route) {
  const data = await follow(route, () =>
    Promise.all([listSaves("puzzles"), savesToLearnFrom(2 * RECENT_GAMES)]),
  );
  return function Puzzles() {
    const [tries, saves] = data.value;
    const [solved, number] = [solvedPuzzles(tries), nextPuzzle(tries)];
    const unsolved = unsolvedPuzzles(tries);
    const todays = puzzleOn(today(), tries);
    return (
      <Page title={t("puzzles")} wide>
        <Panel>
          <p>{t("puzzles.text")}</p>
          <Figures
            of={[
              ["puzzles.solved", solved.size],
              ["puzzles.run", puzzleStreak(tries)],
            ]}
          />
          <div class="row">
            <Button look="gold" href={query({ play: "puzzle", number })}>
              {t("puzzles.numbered", { number })}
            </Button>
            <Button onClick={todays.open}>
              {marked(t("puzzles.today"), Boolean(todays.solved))}
            </Button>
            <Button href="?view=archive">{t("puzzles.earlier")}</Button>
          </div>
        </Panel>
        {unsolved.length > 0 && (
          <Panel title={t("puzzles.unsolved")}>
            <div class="row">
              {unsolved.map((one) => (
                <Button href={query({ play: "puzzle", number: one })}>
                  {t("puzzles.numbered", { number: one })}
                </Button>
              ))}
            </div>
          </Panel>
        )}
        <MissedWins saves={saves} solved={solved} />
      </Page>
    );
  };
}
