import { LADDER, LEVELS } from "../../generated/constants.js";
import { dayLabel, locale, t } from "../base/i18n.js";
import { opponentName } from "../base/opponents.js";
import { opponentsLabel, tableTags } from "../matches/labels.js";
import { FIRST_RATING, ratedGames } from "../storage/rating.js";
import { isCounted } from "../storage/save.js";
import { allSaves } from "../storage/saves.js";
import { rankedResults, streaks, totals } from "../storage/statistics.js";
import { barChart, lineChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { panel, showPage } from "../ui/widgets.js";

/** @import {Save} from "../base/types.js" */

const [CHARTED_DAYS, CHARTED_GAMES, LISTED_GAMES] = [10, 200, 20];

/** A row for each level, with assisted play and each set of house rules apart. @param {Save[]} saves */
function records(saves) {
  /** @type {Map<string, Save[]>} */
  const groups = new Map(LEVELS.map((level) => [t(`level.${level}`), []]));
  for (const save of saves.filter((save) => isCounted(save) && save.summary.results.length)) {
    const { rules, assisted } = save.summary;
    const tags = [...tableTags(rules), ...(assisted ? [t("tag.assisted")] : [])];
    const name = [opponentsLabel(save.summary), ...tags].join(", ");
    groups.set(name, [...(groups.get(name) ?? []), save]);
  }
  const rows = [...groups].map(([name, group]) => {
    const { won, lost, drawn, matchesWon, matchesLost } = totals(group);
    const cells = [
      group[0]?.summary.rules.seats ? "" : `${matchesWon}–${matchesLost}`,
      `${won}–${lost}–${drawn}`,
    ];
    return h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)));
  });
  const titles = ["ladder", "stats.matches", "stats.games"].map((key) =>
    h("th", { scope: "col" }, t(key)),
  );
  return h(
    "table",
    { class: "records" },
    h("thead", {}, h("tr", {}, ...titles)),
    h("tbody", {}, ...rows),
  );
}

/** @param {Save[]} saves */
function ratingPanel(saves) {
  const games = ratedGames(saves);
  const last = games.at(-1);
  const about = h("p", { class: "aside" }, t("rating.text"));
  if (!last) return panel(t("rating"), about);
  const values = [FIRST_RATING, ...games.map(({ rating }) => rating)].slice(-CHARTED_GAMES);
  const guides = LADDER.map(({ level, rating }) => ({ value: rating, label: opponentName(level) }));
  const rows = games
    .slice(-LISTED_GAMES)
    .reverse()
    .map(({ time, level, rating, change }) => {
      const day = new Date(time).toLocaleDateString(locale, { day: "numeric", month: "short" });
      const cells = [change.toLocaleString(locale, { signDisplay: "exceptZero" }), rating];
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, `${day} · ${opponentName(level)}`),
        ...cells.map((cell) => h("td", {}, cell)),
      );
    });
  return panel(
    t("rating"),
    h(
      "p",
      {},
      h("b", { class: "claimed" }, last.rating),
      " ",
      !last.settled && t("rating.provisional"),
    ),
    lineChart(values, guides, 80),
    h(
      "details",
      { class: "house" },
      h("summary", {}, t("rating.history")),
      h("table", {}, ...rows),
    ),
    about,
  );
}

/** @param {import("../base/types.js").Route} route */
export async function statsView(route) {
  const saves = await allSaves();
  const dailies = rankedResults(saves).map((save) => save.summary);
  const { current, best } = streaks(saves);
  const top = Math.max(0, ...dailies.map(({ score }) => score));
  const figures = Object.entries({
    played: dailies.length,
    streak: current,
    best_streak: best,
    best: top,
  });
  const bars = dailies.slice(-CHARTED_DAYS).map(({ date, score, bonus }) => ({
    value: score,
    label: dayLabel(date ?? "", { day: "numeric" }),
    description: `${dayLabel(date ?? "")}: ${t("points", { count: score })}`,
    marked: bonus > 0,
  }));
  const tiles = figures.map(([name, value]) =>
    h("div", {}, h("dt", {}, t(`stats.${name}`)), h("dd", {}, value)),
  );
  showPage(
    route,
    t("stats"),
    h("dl", { class: "figures" }, ...tiles),
    panel(t("stats.scores"), bars.length ? barChart(bars, top || 1) : h("p", {}, t("stats.none"))),
    ratingPanel(saves),
    panel(t("stats.levels"), records(saves), h("p", { class: "aside" }, t("stats.key"))),
  );
}
