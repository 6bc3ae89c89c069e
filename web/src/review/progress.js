// How the player is getting on: accuracy over time and by stage, and the costliest habits.
import { percent, t } from "../base/i18n.js";
import { overviewOf, withDigest } from "../coach/analysis.js";
import { practiceLink } from "../matches/links.js";
import {
  faultsOf,
  faultsToPractise,
  finishedGames,
  habitsOf,
  RECENT_GAMES,
} from "../storage/practice.js";
import { allSaves } from "../storage/saves.js";
import { lineChart } from "../ui/chart.js";
import { fill, h } from "../ui/dom.js";
import { linkButton, panel, showPage } from "../ui/widgets.js";

/** @import {Save} from "../base/types.js" */
/** @typedef {{save: Save, game: number}} Played */

const [SHOWN_HABITS, CHARTED_GAMES] = [3, 100];

/** @param {import("../base/types.js").Digest[]} digests @param {AbortSignal} signal */
function stageFigures(digests, signal) {
  const figures = h("dl", { class: "figures" });
  /** @param {[string, number | null]} entry */
  const figure = ([stage, accuracy]) =>
    h(
      "div",
      {},
      h("dt", {}, t(`stage.${stage}`)),
      h("dd", {}, accuracy === null ? "–" : percent(accuracy / 100)),
    );
  // The rest of the page does not wait for Python.
  overviewOf(digests, signal).then(
    ({ stages }) => fill(figures, ...Object.entries(stages).map(figure)),
    () => {},
  );
  return figures;
}

/** @param {Played[]} games the latest first @param {AbortSignal} signal */
function accuracyPanel(games, signal) {
  const digests = games.flatMap(({ save, game }) => save.digests?.[game] ?? []);
  const values = digests
    .flatMap(({ accuracy }) => accuracy ?? [])
    .slice(0, CHARTED_GAMES)
    .reverse();
  const guides = [40, 50, 60, 70, 80, 90, 100].map((value) => ({
    value,
    label: percent(value / 100),
  }));
  const latest = values.slice(-RECENT_GAMES).map((value) => percent(value / 100));
  return panel(
    t("coach.accuracy"),
    values.length > 1 && lineChart(values, guides, 8),
    h("p", { class: "unseen" }, latest.join(", ")),
    stageFigures(digests.slice(0, RECENT_GAMES), signal),
  );
}

/** @param {Save[]} saves @param {Played[]} reviewed */
function habitPanels(saves, reviewed) {
  return habitsOf(reviewed.flatMap(faultsOf))
    .slice(0, SHOWN_HABITS)
    .map(({ name, faults, cost }) => {
      const [due] = faultsToPractise(saves, name);
      return panel(
        t(`habit.${name}`),
        h(
          "p",
          {},
          t("habit.times", { count: faults.length }),
          " ",
          t("habit.games", { count: reviewed.length }),
          " ",
          t("habit.cost", { text: percent(cost / faults.length) }),
        ),
        due
          ? linkButton(t("practice.start"), practiceLink(due, name))
          : h("p", { class: "aside" }, t("practice.none")),
      );
    });
}

/** @param {import("../base/types.js").Route} route */
export async function progressView(route) {
  const [content, news] = [h("div", { class: "stack" }), h("p", { role: "status" }, t("working"))];
  async function draw() {
    const saves = await allSaves();
    const games = finishedGames(saves);
    const recent = games.slice(0, RECENT_GAMES);
    const isReviewed = (/** @type {Played} */ { save, game }) => Boolean(save.digests?.[game]);
    const reviewed = recent.filter(isReviewed);
    const due = faultsToPractise(saves, "due");
    const again =
      due[0] &&
      linkButton(t("practice.due", { count: due.length }), practiceLink(due[0], "due"), {
        class: "button gold",
      });
    // A backup holds what was practised, but no reviews.
    const practised = games.filter(({ save }) => save.practice);
    const waiting = [...recent, ...practised].find((played) => !isReviewed(played));
    const accuracy = games.length > 0 && accuracyPanel(games, route.signal);
    fill(
      news,
      waiting
        ? t("progress.working", { count: reviewed.length, limit: recent.length })
        : !games.length && t("progress.none"),
    );
    if (accuracy) fill(content, again, accuracy, ...habitPanels(saves, reviewed));
    return waiting;
  }
  showPage(route, t("progress"), news, content);
  for (let next = await draw(); next && !route.signal.aborted; next = await draw()) {
    await withDigest(next.save, next.game, route.signal);
  }
}
