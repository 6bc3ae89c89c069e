import { LEVELS } from "../../generated/constants.js";
import { dayLabel, t } from "../base/i18n.js";
import { ruleNames } from "../matches/labels.js";
import { isCounted } from "../storage/save.js";
import { allSaves } from "../storage/saves.js";
import { rankedResults, streaks, tally } from "../storage/statistics.js";
import { barChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { panel, showPage } from "../ui/widgets.js";

/** @import {Save} from "../base/types.js" */

const CHARTED_DAYS = 10;

/** A row for each level, with assisted play and each set of house rules apart. @param {Save[]} saves */
function records(saves) {
  /** @type {Map<string, Save[]>} */
  const groups = new Map(LEVELS.map((level) => [t(`level.${level}`), []]));
  for (const save of saves.filter((save) => isCounted(save) && save.summary.results.length)) {
    const { level, rules, assisted } = save.summary;
    const tags = [...ruleNames(rules), ...(assisted ? ["assisted"] : [])].map((tag) =>
      t(`tag.${tag}`),
    );
    const name = [t(`level.${level}`), ...tags].join(", ");
    groups.set(name, [...(groups.get(name) ?? []), save]);
  }
  const rows = [...groups].map(([name, group]) => {
    const { won, lost, drawn, matchesWon, matchesLost } = tally(group);
    const cells = [`${matchesWon}–${matchesLost}`, `${won}–${lost}–${drawn}`];
    return h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)));
  });
  const titles = ["setting.level", "stats.matches", "stats.games"].map((key) =>
    h("th", { scope: "col" }, t(key)),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, ...titles)), h("tbody", {}, ...rows));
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
    panel(t("stats.levels"), records(saves), h("p", { class: "aside" }, t("stats.key"))),
  );
}
