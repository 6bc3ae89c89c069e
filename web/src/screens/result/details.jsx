// All that a result has to say beyond its one screen.

import { dayNumber, today } from "../../base/days.js";
import { percent, t } from "../../base/i18n.js";
import { sayAt } from "../../base/opponents.js";
import { Spread } from "../../cards/face.jsx";
import { sorted } from "../../cards/order.js";
import { overviewOf } from "../../data/coach/analysis.js";
import { claimOf } from "../../data/matches/challenge.js";
import { fullName, isForTwo, untilNextDaily } from "../../data/matches/labels.js";
import { analysisLink, query, reviewLink } from "../../data/matches/links.js";
import { rivalFor } from "../../data/matches/rivals.js";
import { evenness } from "../../data/player/rating.js";
import { loadTotals } from "../../data/player/statistics.js";
import { dealsAreSecret } from "../../data/saves/ranked.js";
import { allows, hadStandIn, isCounted, isLiveAttempt } from "../../data/saves/save.js";
import { loadSave } from "../../data/saves/saves.js";
import { hasLeaderboard } from "../../data/server/server.js";
import { openDialog } from "../../ui/dialog.jsx";
import { useFollowed } from "../../ui/follow.js";
import { HOME } from "../../ui/router.js";
import { Button, Figures, Grid } from "../../ui/widgets.jsx";
import { Accuracy } from "../shared/accuracy.jsx";
import { Rivals } from "../shared/rivals.jsx";
import { Comparison } from "./comparison.jsx";
import { SharedText } from "./share.jsx";

/** @import {Save, Summary} from "../../base/types.js" */
/** @import {Totals} from "../../data/player/statistics.js" */
/** @import {Ended} from "./result.jsx" */

/** @param {{summary: Summary}} props */
function Ledger({ summary: { results, bonus, score } }) {
  const rows = results.map(({ outcome, counted, points, left }, at) => {
    const won = (left[1] ?? 0) > counted ? "ledger.capped" : "ledger.won";
    const detail = t(outcome === "won" ? won : `outcome.${outcome}`, { count: counted });
    return [t("place.game", { number: at + 1 }), detail, points];
  });
  if (bonus) rows.push([t("mode.match"), t("outcome.won"), bonus]);
  return <Grid look="ledger" rows={rows} foot={[t("bar.score"), "", score]} />;
}

/** @param {{save: Save, totals?: Totals}} props */
function Luck({ save, totals }) {
  const { over, results } = save.summary;
  const digests = Object.values(save.digests ?? {}).slice(over ? 0 : -1);
  const whole = Object.keys(save.digests ?? {}).length >= results.length;
  const found = useFollowed(async () => whole && overviewOf(digests), [whole]);
  const weight = found ? evenness(totals?.rated ?? [], save, found.accuracy) : 0;
  // The figures have their room from the start, so that no button moves when they arrive.
  const [accuracy, deal, draws] = found
    ? [
        <Accuracy value={found.accuracy} />,
        ...[found.dealLuck, found.drawLuck].map((luck) => percent(weight * luck, true)),
      ]
    : ["…", "…", "…"];
  return (
    <>
      <Figures
        of={[
          ["coach.accuracy", accuracy],
          ["coach.deal", deal],
          ["coach.draws", draws],
        ]}
      />
      <p class="aside">{t(over && results.length > 1 ? "coach.luck_match" : "coach.luck")}</p>
    </>
  );
}

/** @param {{save: Save}} props */
function DailyDetails({ save }) {
  const { date, level } = save.summary;
  const unplayed = useFollowed(() => dealsAreSecret(today()), []);
  return (
    <>
      <p class="aside">{t("story.hard_text")}</p>
      <div class="row">
        {hasLeaderboard && (
          <Button href={query({ view: "board", date, level })}>{t("board")}</Button>
        )}
        <Button href={query({ play: "daily", date, level })}>{t("daily.again")}</Button>
      </div>
      {unplayed ? (
        <Button href={HOME}>{t("daily.ready", { number: dayNumber(today()) })}</Button>
      ) : (
        <p class="aside">{untilNextDaily()}</p>
      )}
    </>
  );
}

/** @param {Ended & {save?: Save}} props */
function Details({ screen, ending, ...ended }) {
  const save = useFollowed(() => loadSave(ended.match.id), []) ?? ended.save;
  const [match, totals] = [save ?? ended.match, useFollowed(loadTotals, [])];
  const { summary } = match;
  const [rival, scored] = [
    summary.over && rivalFor(match),
    isCounted(match) && isForTwo(match) && !hadStandIn(match),
  ];
  return (
    <>
      {ending.cards.length > 0 && [
        <p>{sayAt(screen, ending.how)}</p>,
        <Spread cards={sorted(ending.cards, screen.trump, "suit")} />,
      ]}
      {save && !isLiveAttempt(save) && (
        <div class="row">
          <Button href={reviewLink(save, summary.results.length)}>{t("review")}</Button>
          <Button href={analysisLink(save, summary.results.length, save.start)}>
            {t("analysis")}
          </Button>
        </div>
      )}
      {rival && rival.level === summary.level && (
        <Comparison mine={claimOf(match)} theirs={rival} />
      )}
      {summary.mode === "daily" && summary.over && (
        <Rivals day={summary.date ?? ""} played={[match]} own={match} />
      )}
      {scored && <Ledger summary={summary} />}
      {scored && save && !isLiveAttempt(save) && <Luck save={save} totals={totals} />}
      {save && summary.mode === "daily" && summary.over && <DailyDetails save={save} />}
      {save && isCounted(save) && allows(save).solo && <SharedText save={save} totals={totals} />}
    </>
  );
}

/** @param {Ended & {save?: Save}} ended */
export const openDetails = (ended) =>
  openDialog(fullName(ended.match), () => <Details {...ended} />);
