import { cardBack, cardFace } from "../cards/face.js";
import { dayNumber, today } from "../days.js";
import { t } from "../i18n.js";
import { applyUpdate, updateIsReady, updates } from "../offline.js";
import { resume } from "../play/resume.js";
import { abandon } from "../play/sheets.js";
import { go, render } from "../router.js";
import { hasLeaderboard } from "../social/leaderboard.js";
import { query } from "../social/links.js";
import { allSaves } from "../storage/saves.js";
import { HOUSE_RULES, settings } from "../storage/settings.js";
import { inProgress, rankedId } from "../storage/shape.js";
import { streaks, visitTally } from "../storage/statistics.js";
import { fill, h } from "../ui/dom.js";
import { engineProgress } from "../ui/engine-status.js";
import { tagsOf, titleOf } from "../ui/labels.js";
import { choice, remember, toggle } from "../ui/options.js";
import { setState } from "../ui/state.js";
import { button, icon, linkButton, row } from "../ui/widgets.js";
import { countdown } from "./countdown.js";

/** @import {Save, Visit} from "../types.js" */

const chosenRules = () => HOUSE_RULES.filter((name) => settings[name]);

/** @param {string} title @param {string} detail @param {() => unknown} onclick */
const tile = (title, detail, onclick, look = "") =>
  h(
    "button",
    { type: "button", class: `tile ${look}`, onclick },
    h("b", {}, title),
    " ",
    h("span", {}, detail),
  );

/** @param {Save[]} saves */
function dailyTile(saves) {
  const ranked = saves.find((save) => save.id === rankedId(today()));
  const title = t("daily.numbered", { number: dayNumber(today()) });
  const play = () => go(query({ play: "daily", level: settings.level }));
  const { current } = streaks(saves);
  const streak = current ? ` · ${t("share.streak", { count: current })}` : "";
  if (!ranked) return [tile(title, t("home.daily") + streak, play, "gold")];
  if (inProgress(ranked)) return [tile(title, t("home.daily_open"), () => resume(ranked), "gold")];
  if (ranked.abandoned) return [tile(title, t("home.daily_used"), play)];
  const score = t("home.daily_done", { score: ranked.summary.score });
  const practice = button(t("home.practice"), play, { class: "button plain" });
  return [tile(title, score + streak, () => resume(ranked)), practice];
}

/** @param {Save[]} saves @param {string} mode */
async function startFresh(saves, mode) {
  const open = saves.filter(
    (save) =>
      inProgress(save) && save.kind === "play" && save.summary.mode === mode && !save.summary.date,
  );
  for (const save of open) if (!(await abandon(save))) return;
  go(query({ play: mode, level: settings.level, rules: chosenRules().join() }));
}

function houseRules() {
  const state = h("span");
  const update = () =>
    fill(
      state,
      chosenRules()
        .map((name) => t(`tag.${name}`))
        .join(", ") || t("tag.classic"),
    );
  update();
  return h(
    "details",
    { class: "house" },
    h("summary", {}, `${t("house")}: `, state),
    ...HOUSE_RULES.map((name) => toggle(name, t(`house.${name}`), update)),
    h("p", { class: "aside" }, t("house.scope")),
  );
}

function guideOffer() {
  const seen = () => remember({ guideOffered: true });
  const skip = button(t("guide.skip"), () => {
    seen();
    render();
  });
  const start = linkButton(t("guide.start"), "?play=tutorial", {
    class: "button gold",
    onclick: seen,
  });
  return h("section", { class: "offer" }, h("p", {}, t("guide.offer")), row(skip, start));
}

/** @param {AbortSignal} signal */
function updateOffer(signal) {
  const offer = button(t("update.ready"), applyUpdate, { hidden: !updateIsReady() });
  updates.addEventListener("change", () => offer.toggleAttribute("hidden", !updateIsReady()), {
    signal,
  });
  return offer;
}

function places() {
  const names = [
    "rules",
    "puzzles",
    "stats",
    "history",
    "archive",
    hasLeaderboard && "board",
    "settings",
  ];
  const links = names.map((name) => name && h("a", { href: `?view=${name}` }, icon(name), t(name)));
  return h("nav", {}, ...links);
}

/** @param {Visit} visit */
export async function homeView({ root, signal }) {
  const saves = await allSaves();
  if (signal.aborted) return;
  const open = saves.find((save) => inProgress(save) && save.kind !== "tutorial");
  const { won, lost, drawn } = visitTally(saves);
  const visit = won + lost + drawn ? t("home.visit", { won, lost, drawn }) : t("home.game");
  const fan = [cardBack(), cardFace("6H"), cardFace("KS"), cardFace("AH"), cardBack()];
  const heading = h("h1", { tabindex: -1 }, t("title"));
  const hero = h(
    "header",
    {},
    h("div", { class: "hero" }, ...fan),
    heading,
    h("p", {}, t("tagline")),
  );
  const choices = h(
    "div",
    { class: "choices" },
    updateOffer(signal),
    !saves.length && !settings.guideOffered && guideOffer(),
    open &&
      tile(t("continue"), [titleOf(open), ...tagsOf(open)].join(" · "), () => resume(open), "red"),
    choice("level"),
    ...dailyTile(saves),
    row(
      tile(t("mode.match"), t("home.match"), () => startFresh(saves, "match")),
      tile(t("home.new_game"), visit, () => startFresh(saves, "game")),
    ),
    houseRules(),
    places(),
    countdown(signal, render),
  );
  root.replaceChildren(h("div", { class: "home" }, engineProgress(signal), hero, choices));
  setState("home");
  heading.focus({ preventScroll: true });
}
