// A month of days to pick from.
import { FIRST_DAY } from "../../generated/constants.js";
import { daysAfter, today } from "../base/days.js";
import { dayLabel, t } from "../base/i18n.js";
import { fill, h } from "./dom.js";
import { iconButton } from "./widgets.js";

const A_MONDAY = "2024-01-01";

/** @param {(day: string) => {href: string, note?: string, spoken?: string}} describe */
export function calendar(describe) {
  let first = `${today().slice(0, 7)}-01`;
  const name = h("h2", { "aria-live": "polite" });
  const grid = h("div", { class: "days" });
  const monthAt = (/** @type {number} */ days) => `${daysAfter(first, days).slice(0, 7)}-01`;
  const exists = (/** @type {string} */ day) => day >= FIRST_DAY && day <= today();

  /** @param {string} day */
  function cell(day) {
    const number = Number(day.slice(8));
    if (!exists(day)) return h("span", { "aria-hidden": "true" }, number);
    const { href, note, spoken } = describe(day);
    const link = { href, class: note && "played", "aria-current": day === today() && "date" };
    const label = h(
      "span",
      { class: "unseen" },
      ` (${[dayLabel(day), spoken].filter(Boolean).join(", ")}) `,
    );
    return h("a", link, number, label, note && h("small", { "aria-hidden": "true" }, note));
  }

  /** @param {string} month */
  function show(month) {
    if (!exists(month)) return;
    first = month;
    const weekdays = Array.from({ length: 7 }, (_, index) =>
      h("b", { "aria-hidden": "true" }, dayLabel(daysAfter(A_MONDAY, index), { weekday: "short" })),
    );
    const blanks = Array.from({ length: (new Date(first).getUTCDay() + 6) % 7 }, () => h("span"));
    const days = Array.from({ length: 31 }, (_, index) => daysAfter(first, index));
    name.textContent = dayLabel(first, { month: "long", year: "numeric" });
    fill(grid, ...weekdays, ...blanks, ...days.filter((day) => day < monthAt(31)).map(cell));
    earlier.setAttribute("aria-disabled", String(!exists(monthAt(-1))));
    later.setAttribute("aria-disabled", String(!exists(monthAt(31))));
  }

  const earlier = iconButton("back", t("calendar.earlier"), () => show(monthAt(-1)));
  const later = iconButton("forward", t("calendar.later"), () => show(monthAt(31)));
  if (!exists(first)) return h("p", { class: "panel" }, t("home.clock"));
  show(first);
  return h(
    "section",
    { class: "panel calendar" },
    h("div", { class: "stepper" }, earlier, name, later),
    grid,
  );
}
