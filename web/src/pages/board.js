// One day's leaderboard at one level.
import { FIRST_DAY, LEVELS } from "../../generated/constants.js";
import { daysAfter, isDay, today } from "../base/days.js";
import { messageOf, UserError } from "../base/errors.js";
import { dayLabel, say, t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { query, replayLink } from "../matches/links.js";
import { fetchBoard, fetchReplay, fetchStanding } from "../social/leaderboard.js";
import { outbox } from "../social/outbox.js";
import { hasLeaderboard } from "../social/server.js";
import { standingText, submissionLine } from "../social/standing.js";
import { rankedId } from "../storage/save.js";
import { loadSave } from "../storage/saves.js";
import { barChart } from "../ui/chart.js";
import { fill, h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { go } from "../ui/router.js";
import { button, iconButton, panel, segments, showPage } from "../ui/widgets.js";

/** @import {Board, BoardEntry, Standing} from "../base/types.js" */

const BAND = 100;

/** @param {Board} board @param {Standing | null} own */
function histogram(board, own) {
  const bars = Array.from({ length: 9 }, (_, band) => {
    const inBand = (/** @type {number} */ score) => Math.floor(score / BAND) === band;
    const value = board.histogram.reduce(
      (sum, { score, rows }) => sum + (inBand(score) ? rows : 0),
      0,
    );
    const description = `${band * BAND}+: ${value}`;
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
  const ownRow = own?.row;
  /** @param {BoardEntry} entry @param {boolean} replayable */
  function line({ rank, name, score, id, count }, replayable) {
    const mine = id === ownRow;
    const shown = h("bdi", {}, (mine ? (own?.name ?? name) : name) || t("board.unnamed"));
    const more = count > 1 && h("small", {}, " ", t("board.same", { count: count - 1 }));
    const replay =
      replayable && iconButton("forward", t("board.replay", { name }), () => watch(id));
    const player = h("th", { scope: "row" }, shown, more);
    return h(
      "tr",
      { "aria-current": mine && "true" },
      h("td", {}, rank),
      player,
      h("td", {}, score, replay),
    );
  }
  const rows = entries.map((entry) => line(entry, closed));
  if (own?.rank && ownRow && !entries.some(({ id }) => id === ownRow)) {
    rows.push(line({ rank: own.rank, name: "", score: own.score, id: ownRow, count: 1 }, false));
  }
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

/** @param {string} day */
const exists = (day) => day >= FIRST_DAY && day <= today();

/** The player's entry, or else the attempt that could become one. @param {string} day */
async function ownDay(day) {
  const save = await loadSave(rankedId(day));
  const sent = save?.submission === "verified" ? save.summary : undefined;
  const standing = await fetchStanding(day, sent).catch(() => null);
  return {
    standing,
    save,
    level: standing?.level ?? (save?.summary.over ? save.summary.level : null),
  };
}

/** @param {import("../base/types.js").Route} route */
export async function boardView(route) {
  if (!hasLeaderboard) throw new UserError({ key: "error.no_leaderboard" });
  if (!exists(today())) throw new UserError({ key: "home.clock" });
  const { params, signal } = route;
  const askedDay = params.get("date") ?? "";
  const askedLevel = LEVELS.find((name) => name === params.get("level")?.toLowerCase());
  let date = isDay(askedDay) && exists(askedDay) ? askedDay : today();
  let level = askedLevel ?? settings.level;
  let [turn, unsettled] = [0, false];
  const name = h("h2", { "aria-live": "polite" });
  const content = h("div", { class: "stack" }, h("p", {}, t("working")));

  /** @param {number} id */
  const watch = (id) =>
    fetchReplay(date, level, id).then(
      (record) => go(replayLink(record, 1)),
      (error) => notify(say(messageOf(error))),
    );

  /** @param {Awaited<ReturnType<typeof ownDay>>} own */
  function ownNews({ standing, save, level: played }) {
    if (played && played !== level) {
      return button(t("board.elsewhere", { level: t(`level.${played}`) }), () =>
        show(date, played),
      );
    }
    if (standing) return h("p", { class: "standing" }, standingText(standing));
    return save && submissionLine(save, signal);
  }

  /** @param {string} day @param {string} [chosen] where the player's entry is, if none is given */
  async function show(day, chosen) {
    if (!exists(day)) return;
    const mine = ++turn;
    if (day !== date || chosen !== level) fill(content, h("p", {}, t("working")));
    date = day;
    name.textContent = dayLabel(date);
    earlier.setAttribute("aria-disabled", String(!exists(daysAfter(date, -1))));
    later.setAttribute("aria-disabled", String(!exists(daysAfter(date, 1))));
    const own = await ownDay(day);
    const shown = chosen ?? own.level ?? level;
    const board = await fetchBoard(day, shown).catch(() => null);
    if (mine !== turn || signal.aborted) return;
    level = shown;
    unsettled = Boolean(own.save?.summary.over) && own.standing?.status !== "verified";
    history.replaceState(history.state, "", query({ view: "board", date, level }));
    for (const radio of levels.querySelectorAll("input")) radio.checked = radio.value === level;
    const news = ownNews(own);
    const entry = own.level === level ? own.standing : null;
    if (!board) {
      const retry = button(t("retry"), () => show(date, level));
      fill(content, news, h("p", { role: "alert" }, t("error.leaderboard")), retry);
    } else if (!board.players && !entry?.rank) {
      fill(content, news, h("p", { class: "panel" }, t("board.empty")));
    } else {
      const summary = panel(t("board.players", { count: board.players }), histogram(board, entry));
      const note = !board.closed && h("p", { class: "aside" }, t("board.open"));
      fill(
        content,
        news,
        summary,
        h("div", { class: "panel" }, ranking(board, entry, watch)),
        note,
      );
    }
  }

  const earlier = iconButton("back", t("board.earlier"), () => show(daysAfter(date, -1)));
  const later = iconButton("forward", t("board.later"), () => show(daysAfter(date, 1)));
  /** @type {[string, string][]} */
  const options = LEVELS.map((value) => [value, t(`level.${value}`)]);
  const levels = segments(t("setting.level"), options, level, (value) => show(date, value));
  showPage(
    route,
    t("board"),
    h("div", { class: "stepper" }, earlier, name, later),
    levels,
    content,
  );
  outbox.addEventListener("change", () => unsettled && show(date, level), { signal });
  await show(date, askedLevel);
}
