// The top of home: the day's daily and puzzle, the streak, and how yesterday went.

import { hasDaily, today } from "../../base/days.js";
import { t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { settings } from "../../base/settings.js";
import { challengeLink, senderOf } from "../../data/matches/challenge.js";
import { dailyName, titleOf, untilNextDaily } from "../../data/matches/labels.js";
import { query } from "../../data/matches/links.js";
import { puzzleOn, resume } from "../../data/matches/resume.js";
import { rivalsOn } from "../../data/matches/rivals.js";
import { streaks } from "../../data/player/streaks.js";
import { inProgress } from "../../data/saves/save.js";
import { Icon } from "../../ui/icons.jsx";
import { go } from "../../ui/router.js";
import { flag, Tile } from "../../ui/widgets.jsx";
import { isForTheBoard, Submission } from "../shared/submission.jsx";

/** @import {Brief, Save} from "../../base/types.js" */
/** @import {Totals} from "../../data/player/statistics.js" */

/** @typedef {{attempt?: Save, yesterdays?: Save, totals: Totals}} Days */

/** @param {{attempt?: Save}} props */
function DailyTile({ attempt }) {
  const play = () => go(query({ play: "daily", level: settings.level }));
  /** @returns {[about: string, open: () => unknown]} */
  function offer() {
    if (!attempt) return [t("home.daily", { name: opponentName(settings.level) }), play];
    if (attempt.abandoned) return [t("home.daily_used"), play];
    const done = `${t("home.daily_done", { score: attempt.summary.score })}. ${untilNextDaily()}`;
    return [attempt.summary.over ? done : t("home.daily_open"), () => resume(attempt)];
  }
  const [about, onClick] = offer();
  const look = !attempt || inProgress(attempt) ? "daily gold" : "daily";
  return (
    <Tile look={look} title={dailyName(today())} onClick={onClick}>
      {about}
    </Tile>
  );
}

/** @param {Save} save */
function yesterdaysNews({ summary: { score }, playedLike }) {
  const key = playedLike ? "home.yesterday_like" : "home.yesterday";
  return t(key, { score, name: playedLike && opponentName(playedLike) });
}

/** It leads to whatever is most pressing: a day about to be lost, a challenge, or the calendar. @param {Days} props */
function Streak({ attempt, yesterdays, totals }) {
  const { current, due } = streaks(totals);
  const [rival] = attempt ? [] : rivalsOn(today(), []);
  const isLate = due && due < today();
  const risk = !isLate ? "today" : totals.unfinished[due] ? "finish" : "play";
  const news = rival ? (
    <u>
      {t("challenge.from", { name: senderOf(rival) })} · {opponentName(rival.level)}
    </u>
  ) : (
    yesterdays?.summary.over && yesterdaysNews(yesterdays)
  );
  if (!current && !news) return null;
  const day = query({ view: "archive", date: isLate ? due : null });
  const href = rival && !isLate ? challengeLink(rival) : day;
  return (
    <a class="streak" href={href} data-at-risk={flag(due)}>
      <Icon name={current ? "streak" : rival ? "friends" : "archive"} />
      <span>
        {current > 0 && (
          <span>
            <b data-streak={current}>{t("streak.days", { count: current })}</b>
            {due && ` · ${t(`streak.${risk}`)}`}{" "}
          </span>
        )}
        {news && <span>{news}</span>}
      </span>
    </a>
  );
}

/** @param {Days & {tries: Brief[]}} props */
export function Today({ tries, ...days }) {
  if (!hasDaily(today())) return <p class="offer">{t("home.clock")}</p>;
  const { attempt, yesterdays } = days;
  const puzzle = puzzleOn(today(), tries);
  const unsent = [attempt, yesterdays?.submission ? yesterdays : undefined].find(
    (save) => save && isForTheBoard(save) && save.submission !== "verified",
  );
  return (
    <>
      <div class="row today">
        <DailyTile attempt={attempt} />
        <Tile
          look="puzzle"
          icon={puzzle.solved ? "out" : "puzzles"}
          title={t("kind.puzzle")}
          onClick={puzzle.open}
        >
          {t(puzzle.solved ? "puzzle.solved" : "home.puzzle")}
        </Tile>
      </div>
      <Streak {...days} />
      {unsent && (
        <Submission
          save={unsent}
          readOnly
          prefix={unsent === attempt ? "" : `${titleOf(unsent)}: `}
        />
      )}
    </>
  );
}
