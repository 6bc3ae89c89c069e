import { daysAfter, hasDaily, today } from "../../base/days.js";
import { dayLabel, t } from "../../base/i18n.js";
import { flag, Stepper } from "../../ui/widgets.jsx";

/** @import {Day} from "./calendar.jsx" */

const A_MONDAY = "2024-01-01";

/** @param {string} from @param {number} length */
const run = (from, length) => Array.from({ length }, (_, at) => daysAfter(from, at));

/** @param {{day: Day, isChosen: boolean, choose: (date: string) => unknown}} props */
function Cell({ day: { date, own, puzzle, isOffered }, isChosen, choose }) {
  const number = Number(date.slice(8));
  if (!isOffered) return <span aria-hidden="true">{number}</span>;
  const { score, bonus } = own?.summary ?? {};
  const spoken = [
    dayLabel(date),
    own && t(bonus ? "outcome.won" : "outcome.lost"),
    own && t("points", { count: score }),
    puzzle.solved && `${t("kind.puzzle")}: ${t("puzzle.solved")}`,
  ];
  const marks = {
    "data-went": own && (bonus ? "won" : score ? "close" : "lost"),
    "data-solved": flag(puzzle.solved),
    "aria-current": date === today() ? /** @type {const} */ ("date") : undefined,
  };
  return (
    <button type="button" aria-pressed={isChosen} {...marks} onClick={() => choose(date)}>
      {number}
      <span class="unseen"> ({spoken.filter(Boolean).join(", ")}) </span>
      {own && <small aria-hidden="true">{score}</small>}
    </button>
  );
}

/** The month of the chosen date. @param {{date: string, dayOf: (date: string) => Day, choose: (date: string) => unknown}} props */
export function Month({ date, dayOf, choose }) {
  const first = `${date.slice(0, 7)}-01`;
  const next = `${daysAfter(first, 31).slice(0, 7)}-01`;
  const nearest = (/** @type {number} */ way) => (way < 0 ? daysAfter(first, -1) : next);
  return (
    <section class="panel calendar">
      <Stepper
        title={dayLabel(first, { month: "long", year: "numeric" })}
        labels="calendar"
        can={(way) => hasDaily(nearest(way)) && dayOf(nearest(way)).isOffered}
        step={(way) => choose(nearest(way))}
      />
      <div class="days">
        {run(A_MONDAY, 7).map((day) => (
          <b aria-hidden="true">{dayLabel(day, { weekday: "short" })}</b>
        ))}
        {run(first, (new Date(first).getUTCDay() + 6) % 7).map(() => (
          <span />
        ))}
        {run(first, 31).map(
          (day) =>
            day < next && (
              <Cell key={day} day={dayOf(day)} isChosen={day === date} choose={choose} />
            ),
        )}
      </div>
    </section>
  );
}
