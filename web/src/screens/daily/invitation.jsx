// ?challenge=…: who scored what, and for a stranger what the game is, before any attempt begins.

import { earliestDay } from "../../base/days.js";
import { dayLabel, t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { settings } from "../../base/settings.js";
import { GameMark } from "../../cards/emblems.jsx";
import { Example } from "../../cards/face.jsx";
import { Portrait } from "../../cards/portrait.jsx";
import {
  challengeLink,
  claimOf,
  isSameResult,
  levelsDiffer,
  readChallenge,
  senderOf,
} from "../../data/matches/challenge.js";
import { dailyName } from "../../data/matches/labels.js";
import { query } from "../../data/matches/links.js";
import { resume, takeUp } from "../../data/matches/resume.js";
import { keepChallenge } from "../../data/matches/rivals.js";
import { allows, isLiveAttempt } from "../../data/saves/save.js";
import { amendSave, listSaves } from "../../data/saves/saves.js";
import { follow } from "../../ui/follow.js";
import { Page } from "../../ui/page.jsx";
import { go, HOME } from "../../ui/router.js";
import { Button } from "../../ui/widgets.jsx";

/** @import {Brief, Route} from "../../base/types.js" */
/** @import {Claim} from "../../data/matches/challenge.js" */

/** The game in three pictures. Two cards are an attack and its defence. */
const PRIMER = { aim: ["6C"], beat: ["7C", "TC"], trump: ["KS", "6H"] };

/** What playing now would count as. @param {string} date @param {Brief | undefined} attempt */
function termsFor(date, attempt) {
  if (attempt && isLiveAttempt(attempt)) return "open";
  if (date < earliestDay()) return "past";
  return attempt ? "used" : "ranked";
}

/** @param {{claim: Claim, brief: boolean}} props */
const ScoreCard = ({ claim, brief }) => (
  <>
    <h2>{t("challenge.from", { name: senderOf(claim) })}</h2>
    <p class="claimed">{t("points", { count: claim.score })}</p>
    {!brief && (
      <p class="marks-row">
        {claim.games.map((game) => (
          <GameMark game={game} />
        ))}
      </p>
    )}
    {!brief && claim.playedLike && (
      <p class="likeness">
        <Portrait of={claim.playedLike} />
        {t("challenge.like", { name: opponentName(claim.playedLike) })}
      </p>
    )}
  </>
);

const Primer = () => (
  <ol class="primer">
    {Object.entries(PRIMER).map(([name, pair]) => (
      <li>
        <Example pairs={[pair]} />
        <p>{t(`primer.${name}`)}</p>
      </li>
    ))}
  </ol>
);

/** The finished match that a friend's result is to be set beside. @param {Claim} claim @param {Brief[]} played the first try first */
function matchFor(claim, played) {
  const peers = played.filter(({ summary }) => summary.over && summary.level === claim.level);
  return peers.find(({ summary }) => summary.score === claim.answers) ?? peers[0];
}

/** @param {Route} route */
export async function invitationScreen(route) {
  const data = await follow(route, async () => {
    const link = readChallenge(route.params);
    const [dailies, ...games] = await Promise.all([
      listSaves("dailies"),
      listSaves("played", { count: 1 }),
      listSaves("unkept", { count: 1 }),
    ]);
    const isNew = !dailies.length && !games.flat().length; // a puzzle teaches no rules
    const played = dailies
      .filter(({ summary }) => summary.date === link.date)
      .sort((a, b) => Number(allows(b).ranked) - Number(allows(a).ranked) || a.started - b.started);
    const attempt = played.find((save) => allows(save).ranked);
    return { ...link, played, attempt, isNew, terms: termsFor(link.date, attempt) };
  });
  const { claim, played, terms } = data.value;
  if (claim) {
    const own = played.find((save) => isSameResult(claim, claimOf(save)));
    const beside = own ?? (terms === "open" ? undefined : matchFor(claim, played));
    if (!own) keepChallenge(claim, played);
    if (!own && beside) await amendSave(beside.id, { challenge: challengeLink(claim) });
    if (beside) return route.signal.aborted ? undefined : resume(beside, { replace: true });
  }

  return function Invitation() {
    const { date, claim, early, attempt, terms, isNew } = data.value;
    const level = data.value.level ?? settings.level;
    const name = opponentName(level);
    const begun = attempt && (terms === "open" || attempt.summary.over);
    const play = (/** @type {string} */ level) => go(query({ play: "daily", date, level }));
    const cut = route.params.has("games") || !data.value.level ? "cut" : "unscored";
    const ranked = claim ? "challenge.accept" : "challenge.play";
    const label =
      terms === "ranked" ? ranked : terms === "open" ? "continue" : "challenge.practise";
    const about = [
      dayLabel(date),
      t("challenge.against", { name }),
      claim?.playedAs && t(`tag.${claim.playedAs}`),
    ];
    // The guided game keeps this address, and ends by leading back to it.
    const learn = () =>
      go("?play=tutorial", {
        challenge: claim ? challengeLink(claim) : query({ challenge: date, level }),
      });
    return (
      <Page title={dailyName(date)}>
        <section class={isNew ? "panel invitation stranger" : "panel invitation"}>
          <div class="stack">
            {claim ? (
              <ScoreCard claim={claim} brief={isNew} />
            ) : (
              <p>{t(`challenge.${early ? "early" : cut}`)}</p>
            )}
            <p class="aside">{about.filter(Boolean).join(" · ")}</p>
            {isNew && <Primer />}
          </div>
          <div class="stack">
            {claim && begun && attempt.summary.level !== level && (
              <p class="standing">{levelsDiffer(claimOf(attempt), claim)}</p>
            )}
            {isNew && (
              <Button look="gold" onClick={learn}>
                {t("challenge.learn")}
              </Button>
            )}
            <Button
              look={isNew ? "" : "gold"}
              onClick={() => (claim ? takeUp(claim) : play(level))}
            >
              {t(label, { level: name })}
            </Button>
            <p class="aside">
              {t(`challenge.terms_${terms}`)} {claim && t("challenge.unverified")}
            </p>
          </div>
        </section>
        <div class="row">
          {terms === "ranked" && level !== settings.level && (
            <Button look="plain" onClick={() => play(settings.level)}>
              {t("challenge.instead", { name: opponentName(settings.level) })}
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
