import { FIRST_DAY } from "../../generated/constants.js";
import { dayNumber, daysAfter, today } from "../base/days.js";
import { t } from "../base/i18n.js";
import { readLocal } from "../base/local.js";
import { settings } from "../base/settings.js";
import { heroFan } from "../cards/hero.js";
import { portrait } from "../cards/portrait.js";
import { tableTags } from "../matches/labels.js";
import { query } from "../matches/links.js";
import { resume } from "../matches/resume.js";
import { chosenLevel, chosenTable, presetOf, rulesOf } from "../matches/tables.js";
import { abandon } from "../play/dialogs.js";
import { visitTally } from "../play/visit.js";
import { pythonProgress } from "../python/status.js";
import { challengeLink, keptInvitation } from "../social/challenge.js";
import { senderOf } from "../social/comparison.js";
import { offersFriends } from "../social/leaderboard.js";
import { hasLeaderboard } from "../social/server.js";
import { submissionLine } from "../social/standing.js";
import { ratedGames } from "../storage/rating.js";
import { inProgress, rankedId } from "../storage/save.js";
import { allSaves } from "../storage/saves.js";
import { streaks } from "../storage/statistics.js";
import { countdown } from "../ui/countdown.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { choice, remember } from "../ui/options.js";
import { ignoreEcho } from "../ui/press.js";
import { go } from "../ui/router.js";
import { setState } from "../ui/state.js";
import { button, row, tile } from "../ui/widgets.js";
import { Ladder } from "./ladder.js";
import { guideOffer, keepingOffer, offlineSign, updateOffer } from "./offers.js";
import { unfinished } from "./unfinished.js";

/** @import {Save, Route} from "../base/types.js" */
/** @import {RatedGame} from "../storage/rating.js" */

/** @param {Save[]} saves @param {AbortSignal} signal */
function dailyTile(saves, signal) {
  if (today() < FIRST_DAY) return [h("p", { class: "offer" }, t("home.clock"))];
  const ranked = saves.find((save) => save.id === rankedId(today()));
  const title = t("daily.numbered", { number: dayNumber(today()) });
  const play = () => go(query({ play: "daily", level: settings.level }));
  const { current } = streaks(saves);
  const streak = current ? ` · ${t("share.streak", { count: current })}` : "";
  const invitation = !ranked && keptInvitation();
  if (invitation) {
    const from = t("challenge.from", { name: senderOf(invitation) });
    const alone = button(t("home.unchallenged"), play, { class: "button plain" });
    return [tile(title, from, () => go(challengeLink(invitation)), "gold"), alone];
  }
  if (!ranked) return [tile(title, t("home.daily") + streak, play, "gold")];
  if (inProgress(ranked)) return [tile(title, t("home.daily_open"), () => resume(ranked), "gold")];
  if (ranked.abandoned) return [tile(title, t("home.daily_used"), play)];
  const score = t("home.daily_done", { score: ranked.summary.score });
  const practice = button(t("home.practice"), play, { class: "button plain" });
  return [
    tile(title, score + streak, () => resume(ranked)),
    submissionLine(ranked, signal),
    practice,
  ];
}

/** Yesterday's score, if it was meant for the leaderboard and is not on it. @param {Save[]} saves @param {AbortSignal} signal */
function lateScore(saves, signal) {
  const day = daysAfter(today(), -1);
  const save = saves.find(({ id }) => id === rankedId(day));
  const stuck = save?.submission && save.submission !== "verified";
  return (
    stuck && submissionLine(save, signal, `${t("daily.numbered", { number: dayNumber(day) })}: `)
  );
}

/** @param {Save[]} saves @param {string} mode */
async function startFresh(saves, mode) {
  const open = saves.find(
    (save) =>
      inProgress(save) &&
      save.kind === "play" &&
      save.summary.mode === mode &&
      !save.summary.date &&
      !Object.keys(save.summary.rules).length,
  );
  const goOn = open && button(t("home.go_on"), () => resume(open), { class: "button gold" });
  if (open && !(await abandon(open, goOn))) return;
  go(query({ play: mode, level: chosenLevel() }), { fresh: true });
}

function tableTile() {
  const choice = chosenTable();
  const chosen = tableTags(rulesOf(choice)).join(" · ");
  const faces = h(
    "span",
    { class: "opponent-faces" },
    ...["fox", "easy", "hard"].map((level) => portrait(level)),
  );
  const words = [h("b", {}, t("setup")), " ", h("span", {}, chosen || t("home.table"))];
  return h("a", { class: "tile with-company", href: "?view=table" }, faces, ...words);
}

/** The way back to a game with friends. */
function tableInPlay() {
  const { tables } = readLocal("friends") ?? {};
  const { id, names, playing } = (Array.isArray(tables) && tables[0]) || {};
  const detail = [t("kind.friends"), names].filter(Boolean).join(" · ");
  return playing && tile(t("continue"), detail, () => go(query({ table: id })), "red names");
}

/** @param {AbortSignal} signal */
function friendsTile(signal) {
  const link = tile(t("friends"), t("home.friends"), () => go("?view=friends"));
  const update = () => link.toggleAttribute("hidden", !offersFriends());
  addEventListener("server", update, { signal });
  update();
  return link;
}

/** @param {RatedGame[]} games */
function ratingLink(games) {
  const last = games.at(-1);
  const figure = last && h("b", {}, last.rating, !last.settled && "?");
  return (
    figure && h("a", { class: "own-rating", href: "?view=stats" }, t("rating.yours"), " ", figure)
  );
}

function places() {
  const names = [
    "rules",
    "puzzles",
    "progress",
    "stats",
    "history",
    "archive",
    hasLeaderboard && "board",
    "settings",
  ];
  const links = names.map((name) => name && h("a", { href: `?view=${name}` }, icon(name), t(name)));
  return h("nav", {}, ...links);
}

/** @param {Route} route */
export async function homeView({ root, signal }) {
  const saves = await allSaves();
  const keeping = await keepingOffer(saves);
  if (signal.aborted) return;
  const heading = h("h1", { tabindex: -1 }, t("title"));
  const hero = h("header", {}, heroFan(), heading, h("p", {}, t("tagline")));
  // Someone who has set up other rules should see that these two do not use them.
  const classic = presetOf(chosenTable()) === "two" ? "" : ` · ${t("tag.classic")}`;
  const games = ratedGames(saves);
  const starts = row();
  function drawStarts() {
    const visit = new Text(t("home.game") + classic);
    visitTally(saves, { level: chosenLevel(), levels: [], rules: {} }).then((tally) => {
      if (tally) visit.data = t("home.visit", tally) + classic;
    });
    fill(
      starts,
      tile(t("mode.match"), t("home.match") + classic, () => startFresh(saves, "match")),
      tile(t("home.new_game"), visit, () => startFresh(saves, "game")),
    );
  }
  drawStarts();
  const ladder = new Ladder(games, drawStarts);
  function followLevel() {
    remember({ opponent: "" });
    ladder.draw();
    drawStarts();
  }
  const choices = h(
    "div",
    { class: "choices" },
    updateOffer(signal),
    !saves.length && !settings.guideOffered && guideOffer(),
    ...unfinished(saves),
    choice("level", followLevel),
    ...dailyTile(saves, signal),
    lateScore(saves, signal),
    tableInPlay(),
    h("section", { class: "panel duel" }, ladder.about, starts, ladder.rungs, ratingLink(games)),
    tableTile(),
    friendsTile(signal),
    places(),
    keeping,
    countdown(signal),
    offlineSign(signal),
  );
  root.replaceChildren(h("div", { class: "home" }, pythonProgress(signal), hero, choices));
  ignoreEcho(root);
  setState("home");
  heading.focus({ preventScroll: true });
}
