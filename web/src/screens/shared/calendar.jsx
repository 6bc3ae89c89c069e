import { useState } from "preact/hooks";
import { daysAfter, hasDaily, today } from "../../base/days.js";
import { dayLabel, t } from "../../base/i18n.js";
import { Stepper } from "../../ui/widgets.jsx";

const A_MONDAY = "2024-01-01";

/** @typedef {(day: string) => {href: string, note?: string, spoken?: string}} Describe */

/** @param {{day: string, describe: Describe}} props */
function Day({ day, describe }) {
  const number = Number(day.slice(8));
  if (!hasDaily(day)) return <span aria-hidden="true">{number}</span>;
  const { href, note, spoken } = describe(day);
  return (
    <a href={href} class={note && "played"} aria-current={day === today() ? "date" : undefined}>
      {number}
      <span class="unseen"> ({[dayLabel(day), spoken].filter(Boolean).join(", ")}) </span>
      {note && <small aria-hidden="true">{note}</small>}
    </a>
  );
}

/** A month of days to pick from. @param {{describe: Describe}} props */
export function Calendar({ describe }) {
  const [chosen, choose] = useState("");
  const first = hasDaily(chosen) ? chosen : `${today().slice(0, 7)}-01`;
  if (!hasDaily(first)) return <p class="panel">{t("home.clock")}</p>;
  const month = (/** @type {number} */ way) =>
    `${daysAfter(first, way < 0 ? -1 : 31).slice(0, 7)}-01`;
  /** @param {string} from @param {number} length */
  const run = (from, length) => Array.from({ length }, (_, at) => daysAfter(from, at));
  const title = dayLabel(first, { month: "long", year: "numeric" });
  const days = run(first, 31).filter((day) => day < month(1));
  return (
    <section class="panel calendar">
      <Stepper
        title={title}
        labels="calendar"
        can={(way) => hasDaily(month(way))}
        step={(way) => choose(month(way))}
      />
      <div class="days">
        {run(A_MONDAY, 7).map((day) => (
          <b aria-hidden="true">{dayLabel(day, { weekday: "short" })}</b>
        ))}
        {run(first, (new Date(first).getUTCDay() + 6) % 7).map(() => (
          <span />
        ))}
        {days.map((day) => (
          <Day key={day} day={day} describe={describe} />
        ))}
      </div>
    </section>
  );
}
