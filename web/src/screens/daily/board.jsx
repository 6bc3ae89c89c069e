// One day's leaderboard against one opponent.

import { signal } from "@preact/signals";
import { LEVELS } from "../../../generated/constants.js";
import { daysAfter, hasDaily, today } from "../../base/days.js";
import { UserError } from "../../base/errors.js";
import { dayLabel, t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { settings } from "../../base/settings.js";
import { query, replayLink } from "../../data/matches/links.js";
import { rankedId } from "../../data/saves/save.js";
import { loadSave } from "../../data/saves/saves.js";
import { fetchBoard, fetchReplay, fetchStanding } from "../../data/server/leaderboard.js";
import { hasLeaderboard } from "../../data/server/server.js";
import { BarChart } from "../../ui/chart.jsx";
import { useFollowed } from "../../ui/follow.js";
import { orNotify } from "../../ui/notices.js";
import { Page } from "../../ui/page.jsx";
import { go } from "../../ui/router.js";
import { Button, Grid, IconButton, Panel, Stepper } from "../../ui/widgets.jsx";
import { Levels } from "../shared/choosers.jsx";
import { Submission, standingText } from "../shared/submission.jsx";

/** @import {Board, Route, Standing} from "../../base/types.js" */

const BAND = 100;

/** @param {{board: Board, own: Standing | null}} props */
function Histogram({ board, own }) {
  const bars = Array.from({ length: 9 }, (_, band) => {
    const inBand = (/** @type {{score: number} | null} */ one) =>
      Math.floor((one?.score ?? -1) / BAND) === band;
    const value = board.histogram.filter(inBand).reduce((sum, { rows }) => sum + rows, 0);
    return {
      value,
      label: `${band * BAND}`,
      description: `${band * BAND}+: ${value}`,
      marked: inBand(own),
    };
  });
  return <BarChart bars={bars} />;
}

/** @param {{board: Board, own: Standing | null}} props */
function Ranking({ board: { date, level, entries, closed }, own }) {
  const isListed = entries.some(({ id }) => id === own?.row);
  const all =
    own?.rank && own.row && !isListed
      ? [...entries, { ...own, rank: own.rank, id: own.row, count: 1 }]
      : entries;
  /** @param {number} id */
  const watch = (id) =>
    orNotify(fetchReplay(date, level, id).then((record) => go(replayLink(record, 1))));
  const rows = all.map(({ rank, name, score, id, count }, at) => [
    rank,
    [
      <bdi>{(id === own?.row ? own.name : name) || t("board.unnamed")}</bdi>,
      count > 1 && <small> {t("board.same", { count: count - 1 })}</small>,
    ],
    [
      score,
      closed && at < entries.length && (
        <IconButton icon="forward" label={t("board.replay", { name })} onClick={() => watch(id)} />
      ),
    ],
  ]);
  const head = [t("board.rank"), t("board.name"), t("bar.score")];
  return (
    <Grid
      look="ranking"
      {...{ head, rows }}
      named={1}
      current={all.findIndex(({ id }) => id === own?.row)}
    />
  );
}

/** Players with the same moves share a result, and ranks count results. @param {Board} board @param {Standing | null} own */
function sizeOf({ players, histogram }, own) {
  const count = own?.rows ?? histogram.reduce((sum, { rows }) => sum + rows, 0);
  const people = t("board.players", { count: players });
  return count === players ? people : `${t("board.results", { count })} · ${people}`;
}

/** With the player's entry, or else the attempt that could become one. @param {string} date @param {string} [chosen] */
async function readBoard(date, chosen) {
  const save = await loadSave(rankedId(date));
  const sent = save?.submission === "verified" ? save.summary : undefined;
  const standing = await fetchStanding(date, sent).catch(() => null);
  const played = standing?.level ?? (save?.summary.over ? save.summary.level : undefined);
  const level = chosen ?? played ?? settings.level;
  return {
    date,
    level,
    save,
    standing,
    played,
    board: await fetchBoard(date, level).catch(() => null),
  };
}

/** @param {Awaited<ReturnType<typeof readBoard>> & {choose: (level: string) => unknown}} props */
function Day({ level, save, standing, played, board, choose }) {
  const own = played === level ? standing : null;
  const news = standing ? (
    <p class="standing">{standingText(standing)}</p>
  ) : (
    save && <Submission save={save} />
  );
  const isEmpty = !board?.players && !own?.rank;
  return (
    <>
      {played && played !== level ? (
        <Button onClick={() => choose(played)}>
          {t("board.elsewhere", { level: opponentName(played) })}
        </Button>
      ) : (
        news
      )}
      {!board && [
        <p role="alert">{t("error.leaderboard")}</p>,
        <Button onClick={() => choose(level)}>{t("retry")}</Button>,
      ]}
      {board && isEmpty && <p class="panel">{t("board.empty")}</p>}
      {board && !isEmpty && (
        <Panel title={sizeOf(board, own)}>
          <Histogram board={board} own={own} />
          <Ranking board={board} own={own} />
          {!board.closed && <p class="aside">{t("board.open")}</p>}
        </Panel>
      )}
    </>
  );
}

/** @param {Route} route */
export async function boardScreen({ params }) {
  if (!hasLeaderboard) throw new UserError({ key: "error.no_leaderboard" });
  if (!hasDaily(today())) throw new UserError({ key: "home.clock" });
  const day = params.get("date") ?? "";
  const asked = signal({
    date: hasDaily(day) ? day : today(),
    level: LEVELS.find((name) => name === params.get("level")?.toLowerCase()),
  });
  /** @param {string} date @param {string} [level] where the player's entry is, if none is given */
  function turnTo(date, level) {
    asked.value = { date, level };
    history.replaceState(history.state, "", query({ view: "board", date, level }));
  }
  return function Leaderboard() {
    const found = useFollowed(() => readBoard(asked.value.date, asked.value.level), []);
    const { date, level = found?.level ?? settings.level } = asked.value;
    const choose = (/** @type {string} */ chosen) => turnTo(date, chosen);
    return (
      <Page title={t("board")}>
        <Stepper
          title={dayLabel(date)}
          labels="board"
          can={(way) => hasDaily(daysAfter(date, way))}
          step={(way) => turnTo(daysAfter(date, way))}
        />
        <Levels legend={t("board.against")} value={level} choose={choose} />
        {found?.date === date && found.level === level ? (
          <Day {...found} choose={choose} />
        ) : (
          <p>{t("working")}</p>
        )}
      </Page>
    );
  };
}
