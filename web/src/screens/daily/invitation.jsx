// ?challenge=…: who scored what, before any attempt begins.

import { today } from "../../base/days.js";
import { dayLabel, t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { settings } from "../../base/settings.js";
import { GameMark } from "../../cards/emblems.jsx";
import {
  challengeLink,
  claimOf,
  keepInvitation,
  levelsDiffer,
  readChallenge,
  senderOf,
} from "../../data/matches/challenge.js";
import { dailyName } from "../../data/matches/labels.js";
import { query } from "../../data/matches/links.js";
import { resume, takeUp } from "../../data/matches/resume.js";
import { allows, isLiveAttempt } from "../../data/saves/save.js";
import { amendSave, listSaves } from "../../data/saves/saves.js";
import { follow } from "../../ui/follow.js";
import { Page } from "../../ui/page.jsx";
import { go, HOME } from "../../ui/router.js";
import { Button } from "../../ui/widgets.jsx";
import { OpponentTile } from "../shared/choosers.jsx";

/** @import {Brief, Route} from "../../base/types.js" */
/** @import {Claim} from "../../data/matches/challenge.js" */

/** What playing now would count as. @param {string} date @param {Brief | undefined} attempt */
function termsFor(date, attempt) {
  if (attempt && isLiveAttempt(attempt)) return "open";
  if (date < today()) return "past";
  return attempt ? "used" : "ranked";
}

/** @param {{claim: Claim}} props */
const ScoreCard = ({ claim }) => (
  <>
    <h2>{t("challenge.from", { name: senderOf(claim) })}</h2>
    <p class="claimed">{t("points", { count: claim.score })}</p>
    <p class="marks-row">
      {claim.games.map((game) => (
        <GameMark game={game} />
      ))}
    </p>
  </>
);

/** @param {Route} route */
export async function invitationScreen(route) {
  const data = await follow(route, async () => {
    const link = readChallenge(route.params);
    const played = (await listSaves("dailies"))
      .filter(({ summary }) => summary.date === link.date)
      .sort((a, b) => a.started - b.started);
    const attempt = played.find((save) => allows(save).ranked);
    return { ...link, played, attempt, terms: termsFor(link.date, attempt) };
  });
  const first = data.value;
  const answer = [first.attempt, ...first.played].find(
    (save) => save?.summary.over && save.summary.level === first.level,
  );
  if (first.claim && answer && first.terms !== "open") {
    const challenge = challengeLink(first.claim);
    const own = answer.challenge && challenge === challengeLink(claimOf(answer));
    if (!own) await amendSave(answer.id, { challenge });
    return route.signal.aborted ? undefined : resume(answer, { replace: true });
  }
  if (first.claim && first.terms === "ranked") keepInvitation(first.claim);

  return function Invitation() {
    const { date, level, claim, early, played, attempt, terms } = data.value;
    const name = opponentName(level ?? settings.level);
    const begun = attempt && (terms === "open" || attempt.summary.over);
    const alone = () =>
      go(query({ play: "daily", date, level: (!claim && level) || settings.level }));
    const unclaimed = early ? "early" : level && !route.params.has("games") ? "unscored" : "cut";
    const ranked = claim ? "challenge.accept" : "challenge.play";
    const label =
      terms === "ranked" ? ranked : terms === "open" ? "continue" : "challenge.practise";
    const against = [
      t("challenge.against", { name }),
      claim?.playedAs && t(`tag.${claim.playedAs}`),
    ];
    return (
      <Page title={dailyName(date)}>
        <section class="panel invitation">
          <div class="stack">
            <p class="aside">{dayLabel(date)}</p>
            {claim ? <ScoreCard claim={claim} /> : <p>{t(`challenge.${unclaimed}`)}</p>}
            {level ? (
              <p>{against.filter(Boolean).join(" · ")}</p>
            ) : (
              terms !== "open" && <OpponentTile level={settings.level} />
            )}
          </div>
          <div class="stack">
            {claim && begun && attempt.summary.level !== level && (
              <p class="standing">{levelsDiffer(claimOf(attempt), claim)}</p>
            )}
            <p>{t(`challenge.terms_${terms}`)}</p>
            <Button look="gold" onClick={() => (claim ? takeUp(claim, true) : alone())}>
              {t(label, { level: name })}
            </Button>
            {claim && <p class="aside">{t("challenge.unverified")}</p>}
          </div>
        </section>
        {!played.length && <Button href="?view=rules">{t("rules")}</Button>}
        <div class="row">
          {claim && terms === "ranked" && (
            <Button look="plain" onClick={alone}>
              {t("home.unchallenged")}
            </Button>
          )}
          <Button look="plain" href={HOME}>
            {t("challenge.later")}
          </Button>
        </div>
      </Page>
    );
  };
}
