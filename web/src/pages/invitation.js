// ?challenge=…: who scored what, before any attempt begins.

import { dayNumber, today } from "../base/days.js";
import { dayLabel, t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { query } from "../matches/links.js";
import { resume } from "../matches/resume.js";
import { challengeLink, claimOf, keepInvitation, readChallenge } from "../social/challenge.js";
import { conditionsOf, gameMark, levelsDiffer, senderOf, takeUp } from "../social/comparison.js";
import { allows, isCounted, isLiveAttempt } from "../storage/save.js";
import { allSaves, amendSave } from "../storage/saves.js";
import { h } from "../ui/dom.js";
import { choice } from "../ui/options.js";
import { go, HOME } from "../ui/router.js";
import { button, linkButton, showPage } from "../ui/widgets.js";

/** @import {Claim} from "../social/challenge.js" */
/** @import {Save} from "../base/types.js" */

const GOLD = { class: "button gold" };

/** @param {Claim} claim */
const scoreCard = (claim) => [
  h("h2", {}, t("challenge.from", { name: senderOf(claim) })),
  h("p", { class: "claimed" }, t("points", { count: claim.score })),
  h("p", { class: "marks-row" }, ...claim.games.map(gameMark)),
  h("p", {}, `${t("setting.level")}: ${conditionsOf(claim)}`),
];

/** What playing now would count as. @param {string} date @param {Save | undefined} attempt */
function terms(date, attempt) {
  if (attempt && isLiveAttempt(attempt)) return "open";
  if (date < today()) return "past";
  return attempt ? "used" : "ranked";
}

/** @param {import("../base/types.js").Route} route */
export async function invitationView(route) {
  const { date, level, claim, early } = readChallenge(route.params);
  const played = (await allSaves())
    .filter(
      (save) => isCounted(save) && save.summary.mode === "daily" && save.summary.date === date,
    )
    .sort((a, b) => a.started - b.started);
  const attempt = played.find((save) => allows(save).ranked);
  const counts = terms(date, attempt);
  const answer = [attempt, ...played].find((s) => s?.summary.over && s.summary.level === level);
  if (claim && answer && counts !== "open") {
    const challenge = challengeLink(claim);
    const own = answer.challenge && challenge === challengeLink(claimOf(answer));
    if (!own) await amendSave(answer.id, { challenge });
    return route.signal.aborted ? undefined : resume(answer, { replace: true });
  }

  if (claim && counts === "ranked") keepInvitation(claim);
  const begun = attempt && (counts === "open" || attempt.summary.over);
  const differs = claim && begun && attempt.summary.level !== claim.level;
  const play = () =>
    claim
      ? takeUp(claim, true)
      : go(query({ play: "daily", date, level: level ?? settings.level }));
  const unclaimed = level && !route.params.has("games") ? "challenge.unscored" : "challenge.cut";
  const chosen = { level: t(`level.${level ?? settings.level}`) };
  const labels = {
    ranked: t(claim ? "challenge.accept" : "challenge.play"),
    open: t("continue"),
    used: level ? t("challenge.practise", chosen) : t("challenge.play"),
  };
  showPage(
    route,
    t("daily.numbered", { number: dayNumber(date) }),
    h(
      "section",
      { class: "panel invitation" },
      h(
        "div",
        { class: "stack" },
        h("p", { class: "aside" }, dayLabel(date)),
        ...(claim ? scoreCard(claim) : [h("p", {}, t(early ? "challenge.early" : unclaimed))]),
        !claim && level && h("p", {}, `${t("setting.level")}: ${chosen.level}`),
        !level && counts !== "open" && choice("level"),
      ),
      h(
        "div",
        { class: "stack" },
        differs && h("p", { class: "standing" }, levelsDiffer(claimOf(attempt), claim)),
        h("p", {}, t(`challenge.terms_${counts}`)),
        button(labels[counts === "past" ? "used" : counts], play, GOLD),
        claim && h("p", { class: "aside" }, t("challenge.unverified")),
      ),
    ),
    !played.length && linkButton(t("rules"), "?view=rules"),
    linkButton(t("challenge.later"), HOME, { class: "button plain" }),
  );
}
