import { LADDER } from "../../../generated/constants.js";
import { dayLabel, locale, signed, t } from "../../base/i18n.js";
import { findOpponent, opponentName } from "../../base/opponents.js";
import { opponentsLabel, tableTags } from "../../data/matches/labels.js";
import { loadTotals, ratingOf } from "../../data/player/statistics.js";
import { streaks } from "../../data/player/streaks.js";
import { BarChart, LineChart } from "../../ui/chart.jsx";
import { follow } from "../../ui/follow.js";
import { Page } from "../../ui/page.jsx";
import { Figures, Folded, Grid, Panel } from "../../ui/widgets.jsx";

/** @import {Route} from "../../base/types.js" */
/** @import {Totals} from "../../data/player/statistics.js" */

const [CHARTED_DAYS, LISTED_GAMES] = [10, 20];

/** In the ladder's order, with the classic table first. @param {{records: Totals["records"]}} props */
function Records({ records }) {
  const strength = (/** @type {Totals["records"][0]} */ { level }) =>
    findOpponent(level)?.rating ?? 1e4;
  const rows = records
    .map((row) => ({
      ...row,
      name: [
        opponentsLabel(row),
        ...tableTags(row.rules),
        ...(row.assisted ? [t("tag.assisted")] : []),
      ].join(", "),
    }))
    .sort((a, b) => strength(a) - strength(b) || a.name.localeCompare(b.name))
    .map(({ name, rules, won, lost, drawn, matchesWon, matchesLost }) => [
      name,
      rules.seats ? "" : `${matchesWon}–${matchesLost}`,
      `${won}–${lost}–${drawn}`,
    ]);
  return (
    <Panel title={t("stats.levels")}>
      <Grid
        look="records"
        head={[t("board.against"), t("stats.matches"), t("stats.games")]}
        rows={rows}
      />
      <p class="aside">{t("stats.key")}</p>
    </Panel>
  );
}

/** @param {{totals: Totals}} props */
function Rating({ totals }) {
  const games = totals.rated.filter(({ settled }) => settled);
  const guides = LADDER.map(({ level, rating }) => ({ value: rating, label: opponentName(level) }));
  const days = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short" });
  const rows = games
    .slice(-LISTED_GAMES)
    .reverse()
    .map(({ time, level, rating, change }) => [
      `${days.format(time)} · ${opponentName(level)}`,
      signed(change),
      rating,
    ]);
  return (
    <Panel title={t("rating")}>
      {games.length ? <p class="claimed">{ratingOf(totals)}</p> : <p>{t("rating.none")}</p>}
      {games.length > 1 && (
        <LineChart values={games.map(({ rating }) => rating)} guides={guides} margin={80} />
      )}
      {games.length > 0 && (
        <Folded title={t("rating.history")}>
          <Grid rows={rows} />
        </Folded>
      )}
      <p class="aside">{t("rating.text")}</p>
    </Panel>
  );
}

/** @param {Route} route */
export async function statsScreen(route) {
  const totals = await follow(route, loadTotals);
  return function Statistics() {
    const { dailies, records } = totals.value;
    const { current, best } = streaks(totals.value);
    const bars = dailies.slice(-CHARTED_DAYS).map(({ date, score, bonus }) => ({
      value: score,
      label: `${Number(date.slice(8))}`,
      description: `${dayLabel(date)}: ${t("points", { count: score })}`,
      marked: bonus > 0,
    }));
    const top = Math.max(0, ...dailies.map(({ score }) => score));
    return (
      <Page title={t("stats")} wide>
        <Panel title={t("stats.scores")}>
          <Figures
            of={[
              ["stats.played", dailies.length],
              ["stats.streak", current, { "data-streak": current }],
              ["stats.best_streak", best],
              ["stats.best", top],
            ]}
          />
          {bars.length ? <BarChart bars={bars} /> : <p>{t("stats.none")}</p>}
        </Panel>
        <Rating totals={totals.value} />
        {records.length > 0 && <Records records={records} />}
      </Page>
    );
  };
}
