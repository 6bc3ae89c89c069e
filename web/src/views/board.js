// One day's leaderboard at one level.
import { daysAfter, FIRST_DAY, isDay, today } from "../days.js";
import { dayLabel, say, t } from "../i18n.js";
import { messageOf, Problem } from "../problem.js";
import { go } from "../router.js";
import { fetchBoard, fetchReplay, fetchStanding, hasLeaderboard } from "../social/leaderboard.js";
import { query, replayLink } from "../social/links.js";
import { standingText } from "../social/standing.js";
import { LEVELS, settings } from "../storage/settings.js";
import { barChart } from "../ui/chart.js";
import { fill, h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { button, iconButton, panel, segments, showPage } from "../ui/widgets.js";

/** @import {Board, Standing} from "../social/leaderboard.js" */

const BAND = 100;

/** @param {Board} board @param {Standing | null} own */
function histogram(board, own) {
  const bars = Array.from({ length: 9 }, (_, band) => {
    const inBand = (/** @type {number} */ score) => Math.floor(score / BAND) === band;
    const value = board.histogram.reduce(
      (sum, { score, players }) => sum + (inBand(score) ? players : 0),
      0,
    );
    const description = `${band * BAND}+: ${t("board.players", { count: value })}`;
    return {
      value,
      label: `${band * BAND}`,
      description,
      marked: Boolean(own && inBand(own.score)),
    };
  });
  return barChart(bars, Math.max(...bars.map(({ value }) => value)));
}

/** @param {Board} board @param {Standing | null} own @param {(id: number) => unknown} watch */
function ranking({ entries, closed }, own, watch) {
  const rows = entries.map(({ rank, name, score, id }) => {
    const shown = h("bdi", {}, name || t("board.unnamed"));
    const replay = closed && iconButton("forward", t("board.replay", { name }), () => watch(id));
    const cells = [h("td", {}, rank), h("th", { scope: "row" }, shown), h("td", {}, score, replay)];
    return h("tr", { "aria-current": id === own?.id && "true" }, ...cells);
  });
  const titles = ["board.rank", "board.name", "bar.score"].map((key) =>
    h("th", { scope: "col" }, t(key)),
  );
  return h(
    "table",
    { class: "ranking" },
    h("thead", {}, h("tr", {}, ...titles)),
    h("tbody", {}, ...rows),
  );
}

/** @param {import("../types.js").Visit} visit */
export async function boardView(visit) {
  if (!hasLeaderboard) throw new Problem({ key: "error.no_leaderboard" });
  const [askedDay, askedLevel] = [visit.params.get("date") ?? "", visit.params.get("level") ?? ""];
  let date = isDay(askedDay) ? askedDay : today();
  let level = LEVELS.includes(askedLevel) ? askedLevel : settings.level;
  const name = h("h2", { "aria-live": "polite" });
  const content = h("div", { class: "stack" });
  const exists = (/** @type {string} */ day) => day >= FIRST_DAY && day <= today();

  /** @param {number} id */
  const watch = (id) =>
    fetchReplay(date, level, id).then(
      (record) => go(replayLink(record, 1)),
      (error) => notify(say(messageOf(error))),
    );

  /** @param {string} day @param {string} chosen */
  async function show(day, chosen) {
    if (!exists(day)) return;
    [date, level] = [day, chosen];
    history.replaceState(history.state, "", query({ view: "board", date, level }));
    name.textContent = dayLabel(date);
    earlier.setAttribute("aria-disabled", String(!exists(daysAfter(date, -1))));
    later.setAttribute("aria-disabled", String(!exists(daysAfter(date, 1))));
    fill(content, h("p", {}, t("working")));
    const [board, standing] = await Promise.all([
      fetchBoard(day, chosen).catch(() => null),
      fetchStanding(day),
    ]);
    if (date !== day || level !== chosen) return;
    const own = standing?.level === level ? standing : null;
    const news = own && h("p", { class: "standing" }, standingText(own));
    if (!board)
      fill(
        content,
        h("p", { role: "alert" }, t("error.leaderboard")),
        button(t("retry"), () => show(date, level)),
      );
    else if (!board.players) fill(content, news, h("p", { class: "panel" }, t("board.empty")));
    else {
      const summary = panel(t("board.players", { count: board.players }), histogram(board, own));
      const note = !board.closed && h("p", { class: "aside" }, t("board.open"));
      fill(content, news, summary, h("div", { class: "panel" }, ranking(board, own, watch)), note);
    }
  }

  const earlier = iconButton("back", t("board.earlier"), () => show(daysAfter(date, -1), level));
  const later = iconButton("forward", t("board.later"), () => show(daysAfter(date, 1), level));
  /** @type {[string, string][]} */
  const options = LEVELS.map((value) => [value, t(`level.${value}`)]);
  const levels = segments(t("setting.level"), options, level, (value) => show(date, value));
  showPage(
    visit,
    t("board"),
    h("div", { class: "stepper" }, earlier, name, later),
    levels,
    content,
  );
  await show(exists(date) ? date : today(), level);
}
