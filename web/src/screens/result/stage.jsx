// The top of the result: who wears the cap, and what the game earned.

import { useState } from "preact/hooks";
import { signed, t } from "../../base/i18n.js";
import { lineOf, namesAt, sayAt } from "../../base/opponents.js";
import { settings } from "../../base/settings.js";
import { Emblem } from "../../cards/emblems.jsx";
import { Card } from "../../cards/face.jsx";
import { Portrait } from "../../cards/portrait.jsx";
import { isForTwo } from "../../data/matches/labels.js";
import { streakOn, streaks } from "../../data/player/streaks.js";
import { allows } from "../../data/saves/save.js";
import { Plate } from "../../table/seats.jsx";
import { useJob } from "../../ui/follow.js";
import { Icon } from "../../ui/icons.jsx";
import { GamePictures } from "../shared/story.jsx";

/** @import {Save, Seat, Summary, Tally} from "../../base/types.js" */
/** @import {RatedGame} from "../../data/player/rating.js" */
/** @import {Totals} from "../../data/player/statistics.js" */
/** @import {Company} from "../../table/seats.jsx" */
/** @import {Ended} from "./result.jsx" */

const COUNTING = 900;
const CONFETTI = 18;

/** @param {Pick<Ended, "match" | "screen" | "ending"> & {tally?: Tally | null, company: Company}} props */
export function Players({ match, screen, ending, tally, company }) {
  const [{ seats }, names] = [screen, namesAt(screen)];
  const hasWinners =
    seats.some(({ role }) => role === "durak") && (isForTwo(match) || match.summary.rules.teams);
  /** @param {Seat} seat @param {number} at */
  function player(seat, at) {
    const hat = seat.role === "durak" ? "lost" : hasWinners && "won";
    const face = at ? (seat.portrait ?? seat.level) : (company[0]?.portrait ?? settings.portrait);
    const count = (seats.length > 2 && tally?.caps[at]) || 0;
    return (
      <li data-role={seat.role}>
        <span class="face">
          <Portrait of={face} />
          {hat && <Emblem outcome={hat} />}
          {at === ending.wearer &&
            ending.epaulettes.slice(0, 2).map((card) => <Card card={card} />)}
        </span>
        <Plate seat={seat} name={names[at]} />
        {count > 0 && (
          <small role="img" aria-label={t("result.caps", { count })}>
            ×{count}
          </small>
        )}
      </li>
    );
  }
  return (
    <ol class="players" data-seats={seats.length}>
      {seats.map(player)}
    </ol>
  );
}

/** With what the durak has to say, or else the one who beat the player. @param {Pick<Ended, "screen" | "ending">} props */
export function HowItEnded({ screen, ending }) {
  const durak = screen.seats.findIndex(({ role }) => role === "durak");
  const speaker = Math.max(1, durak);
  const { level = "", portrait } = screen.seats[speaker] ?? {};
  const quote = { name: namesAt(screen)[speaker], text: lineOf(level, durak ? "lost" : "won") };
  return (
    <p class="aside">
      {sayAt(screen, ending.how)} {ending.epaulettes.length > 0 && <b>{t("result.epaulettes")}</b>}
      {durak >= 0 && settings.talk && !portrait && <i class="quote">{t("result.quote", quote)}</i>}
    </p>
  );
}

/** For whom a computer played, and how many moves. @param {Pick<Ended, "screen" | "ending">} props */
export function StandIns({ screen, ending: { standIns = [] } }) {
  const others = standIns.flatMap((count, at) =>
    at && count ? `${namesAt(screen)[at]}\u00a0(${count})` : [],
  );
  return (
    standIns.length > 0 && (
      <p class="aside">
        {Boolean(standIns[0]) && t("result.own_stand_in", { count: standIns[0] })}{" "}
        {others.length > 0 && t("result.stand_in", { name: others.join(", ") })}
      </p>
    )
  );
}

/** @param {{to: number, gain: number}} props it counts up over the `gain` */
function Counter({ to, gain }) {
  const [done, setDone] = useState(0);
  useJob((signal) => {
    const start = performance.now();
    function tick() {
      const share = Math.min(1, (performance.now() - start) / COUNTING);
      setDone(share);
      if (share < 1 && !signal.aborted) requestAnimationFrame(tick);
    }
    if (gain) tick();
  }, []);
  return [
    <b aria-hidden="true">{Math.round(to - gain * (1 - done) ** 2)}</b>,
    <span class="unseen">{to}</span>,
  ];
}

/** @param {{save: Save, totals?: Totals}} props */
function DailyFigures({ save, totals }) {
  const streak = totals && allows(save).ranked ? streakOn(totals, save.summary.date ?? "") : 0;
  const isBest = totals && streak > 2 && streak === streaks(totals).best;
  return (
    <>
      <p class="lesser" title={t("story.hard_text")}>
        <b data-hard-score={save.hardScore}>{save.hardScore ?? "…"}</b>
        <small>{t("story.hard")}</small>
      </p>
      {streak > 0 && (
        <p class="lesser">
          <b data-streak={streak}>
            <Icon name="streak" />
            {streak}
          </b>
          <small>{t(isBest ? "story.best_streak" : "story.streak")}</small>
        </p>
      )}
    </>
  );
}

/**
 * @param {{summary: Summary, rated?: RatedGame, counts: boolean, daily?: Save, totals?: Totals}} props
 *   `counts` to count the figures up. `daily` is the save of a finished one.
 */
export function Earnings({
  summary: { results, score, bonus, mode },
  rated,
  counts,
  daily,
  totals,
}) {
  const gain = (results.at(-1)?.points ?? 0) + bonus;
  return (
    <div class="earnings">
      <p>
        <Counter to={score} gain={counts ? gain : 0} />
        <small>{t("bar.score")}</small>
      </p>
      {daily && <DailyFigures save={daily} totals={totals} />}
      {!daily && rated?.settled && (
        <p>
          <Counter to={rated.rating} gain={counts ? rated.change : 0} />
          <small>
            {t("rating")} {signed(rated.change)}
          </small>
        </p>
      )}
      {mode !== "game" && <GamePictures games={results} />}
    </div>
  );
}

export const Confetti = () => (
  <div class="confetti">
    {Array.from({ length: CONFETTI }, (_, piece) => (
      <i style={{ "--x": (piece * 0.618) % 1, "--y": (piece * 0.377) % 1 }} />
    ))}
  </div>
);
