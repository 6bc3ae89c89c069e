// ?view=archive: every day's daily, puzzle, board and friends' results.

import { signal } from "@preact/signals";
import { earliestDay, hasDaily, today } from "../../base/days.js";
import { UserError } from "../../base/errors.js";
import { dayLabel, t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { settings } from "../../base/settings.js";
import { dailyName, tagsOf } from "../../data/matches/labels.js";
import { query } from "../../data/matches/links.js";
import { puzzleOn, resume } from "../../data/matches/resume.js";
import { rivalsOn } from "../../data/matches/rivals.js";
import { loadTotals } from "../../data/player/statistics.js";
import { streaks } from "../../data/player/streaks.js";
import { allows, isLiveAttempt } from "../../data/saves/save.js";
import { listSaves } from "../../data/saves/saves.js";
import { hasLeaderboard } from "../../data/server/server.js";
import { follow } from "../../ui/follow.js";
import { Page } from "../../ui/page.jsx";
import { Button, Panel } from "../../ui/widgets.jsx";
import { Rivals } from "../shared/rivals.jsx";
import { GamePictures, PlayedLike } from "../shared/story.jsx";
import { Month } from "./month.jsx";

/** @import {Brief, Route} from "../../base/types.js" */

/** `own` is the result that stands for the day. @param {string} date @param {Brief[]} dailies the latest first @param {Brief[]} tries */
function dayFrom(date, dailies, tries) {
  const played = dailies.filter(({ summary }) => summary.date === date);
  const attempt = played.find((save) => allows(save).ranked);
  const own = attempt?.summary.over ? attempt : played.findLast(({ summary }) => summary.over);
  // A friend in the east can bring tomorrow's daily.
  const isOffered = date <= today() || played.length + rivalsOn(date, played).length > 0;
  return { date, played, attempt, own, puzzle: puzzleOn(date, tries), isOffered };
}

/** @typedef {ReturnType<typeof dayFrom>} Day */

/** @param {Day} props */
function DailyButton({ date, attempt, own }) {
  const save = attempt && isLiveAttempt(attempt) ? attempt : own;
  if (save)
    return (
      <Button look="gold" onClick={() => resume(save)}>
        {t(save === own ? "result" : "continue")}
      </Button>
    );
  const counts = !attempt && date >= earliestDay();
  return (
    <Button look="gold" href={query({ play: "daily", date })}>
      {t(counts ? "archive.play" : "archive.practise", { name: opponentName(settings.level) })}
    </Button>
  );
}

/** @param {Day} day */
function DayPanel(day) {
  const { date, played, own, puzzle } = day;
  return (
    <Panel
      title={`${dailyName(date)} · ${dayLabel(date, { day: "numeric", month: "short" })}`}
      id="day"
    >
      {own && [
        <p>
          <b>{t("points", { count: own.summary.score })}</b> · {tagsOf(own).join(" · ")}
        </p>,
        <GamePictures games={own.summary.results} />,
        <PlayedLike save={own} />,
      ]}
      <div class="row">
        <DailyButton {...day} />
        <Button onClick={puzzle.open}>
          {t("kind.puzzle")} {puzzle.solved && "✓"}
        </Button>
        {hasLeaderboard && <Button href={query({ view: "board", date })}>{t("board")}</Button>}
      </div>
      <Rivals day={date} played={played} own={own} />
    </Panel>
  );
}

/** @param {Route} route */
export async function calendarScreen(route) {
  if (!hasDaily(today())) throw new UserError({ key: "home.clock" });
  const data = await follow(route, () =>
    Promise.all([listSaves("dailies"), listSaves("puzzles"), loadTotals()]),
  );
  const chosen = signal(route.params.get("date") ?? "");
  /** @param {string} date */
  function choose(date) {
    chosen.value = date;
    history.replaceState(history.state, "", query({ view: "archive", date }));
  }
  return function Calendar() {
    const [dailies, tries, totals] = data.value;
    const date = hasDaily(chosen.value) ? chosen.value : today();
    const { current, best } = streaks(totals);
    const dayOf = (/** @type {string} */ day) => dayFrom(day, dailies, tries);
    return (
      <Page title={t("archive")} wide>
        <p class="aside" data-streak={current}>
          {best ? t("archive.streaks", { count: current, best }) : t("stats.none")}
        </p>
        <Month date={date} dayOf={dayOf} choose={choose} />
        <DayPanel {...dayOf(date)} />
      </Page>
    );
  };
}
