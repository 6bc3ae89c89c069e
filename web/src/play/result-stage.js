// The top of the result: who wears the cap, what they were left with, and what the game earned.
import { say, t } from "../base/i18n.js";
import { named, namesAt, opponentName } from "../base/opponents.js";
import { settings } from "../base/settings.js";
import { emblem } from "../cards/emblems.js";
import { cardFace, namedCard } from "../cards/face.js";
import { sorted } from "../cards/order.js";
import { portrait } from "../cards/portrait.js";
import { query } from "../matches/links.js";
import { gameMark } from "../social/comparison.js";
import { ladderProgress, ratedGames } from "../storage/rating.js";
import { allSaves } from "../storage/saves.js";
import { lineOf } from "../table/seats.js";
import { fill, h, styled } from "../ui/dom.js";
import { reducedMotion } from "../ui/motion.js";
import { linkButton } from "../ui/widgets.js";
import { tallyOf } from "./visit.js";

/** @import {Ending, Save, Screen} from "../base/types.js" */

const COUNTING = 900;
const CONFETTI = 18;

/** Everyone at the table, the durak in the cap. @param {Screen} screen @param {Ending} ending @param {Save} save */
export function players(screen, { epaulettes, wearer }, save) {
  const names = namesAt(screen);
  const durak = screen.seats.findIndex(({ role }) => role === "durak");
  const tallies = names.map(() => h("small"));
  const figures = screen.seats.map(({ level, role, name }, seat) => {
    const hat =
      role === "durak"
        ? "lost"
        : durak >= 0 && (names.length === 2 || save.summary.rules.teams) && "won";
    const straps = seat === wearer ? epaulettes.slice(0, 2).map((card) => cardFace(card)) : [];
    const face = h(
      "span",
      { class: "face" },
      portrait(seat ? level : "", name),
      hat && emblem(hat),
      ...straps,
    );
    return h(
      "li",
      { "data-role": role },
      face,
      h("span", { class: "plate" }, h(name ? "bdi" : "span", {}, names[seat])),
      tallies[seat],
    );
  });
  if (names.length > 2) {
    tallyOf(save).then((tally) => {
      for (const [seat, count] of tally?.caps.entries() ?? []) {
        const label = { role: "img", "aria-label": t("result.caps", { count }) };
        if (count) tallies[seat]?.append(h("span", label, emblem("lost"), `×${count}`));
      }
    });
  }
  return h("ol", { class: "players", "data-seats": names.length }, ...figures);
}

/** What the durak has to say, or else the one who beat the player. @param {Screen} screen */
export function lastWord(screen) {
  const durak = screen.seats.findIndex(({ role }) => role === "durak");
  const speaker = Math.max(1, durak);
  const text = lineOf(screen.seats[speaker]?.level ?? "", durak ? "lost" : "won");
  const quote = t("result.quote", { name: namesAt(screen)[speaker], text });
  return (
    durak >= 0 && settings.talk && !screen.seats[speaker]?.name && h("p", { class: "quote" }, quote)
  );
}

/** @param {Screen} screen @param {Ending} ending */
export function cardsLeft(screen, { how, cards, epaulettes }) {
  const slots = sorted(cards, screen.trump, "suit").map((card) =>
    h("span", { class: "slot" }, namedCard(card)),
  );
  return [
    slots.length > 0 && h("div", { class: "fan" }, ...slots),
    h(
      "p",
      { class: "aside" },
      say(named(how, namesAt(screen))),
      " ",
      epaulettes.length > 0 && h("b", {}, t("result.epaulettes")),
    ),
  ];
}

/** @param {number} from @param {number} to @param {boolean} live @param {AbortSignal} signal */
function counter(from, to, live, signal) {
  const shown = h("b", { "aria-hidden": "true" }, to);
  const start = performance.now();
  function tick() {
    const done = Math.min(1, (performance.now() - start) / COUNTING);
    shown.textContent = `${Math.round(to - (to - from) * (1 - done) ** 2)}`;
    if (done < 1 && !signal.aborted) requestAnimationFrame(tick);
  }
  if (live && !reducedMotion.matches) tick();
  return [shown, h("span", { class: "unseen" }, to)];
}

/** The score and the rating, for two seats. @param {Save} save @param {boolean} live @param {AbortSignal} signal */
export function earnings(save, live, signal) {
  const { results, score, bonus, mode, level } = save.summary;
  const gained = (results.at(-1)?.points ?? 0) + bonus;
  const points = h(
    "p",
    {},
    ...counter(score - gained, score, live, signal),
    h("small", {}, t("bar.score")),
  );
  const [rating, news] = [h("p", { hidden: true }), h("div", { class: "stack" })];
  allSaves().then((saves) => {
    const games = ratedGames(saves);
    const at = games.findIndex(({ id, game }) => id === save.id && game === results.length - 1);
    const rated = games[at];
    if (!rated) return;
    const { change } = rated;
    const signed = h(
      "i",
      { class: change < 0 ? "down" : "up" },
      `${change < 0 ? "−" : "+"}${Math.abs(change)}`,
    );
    const figure = counter(rated.rating - change, rated.rating, live, signal);
    if (!rated.settled) figure[0]?.classList.add("provisional");
    fill(rating, ...figure, h("small", {}, t("rating"), " ", signed));
    rating.hidden = false;
    if (!rated.won || ladderProgress(games.slice(0, at)).beaten.has(level)) return;
    const { next } = ladderProgress(games);
    const offer = next && save.summary.over && mode !== "daily";
    fill(
      news,
      h("p", { class: "first-win" }, t("ladder.first_win", { name: opponentName(level) })),
      offer &&
        linkButton(
          t("ladder.try", { name: opponentName(next.level) }),
          query({ play: mode, level: next.level }),
          { class: "button plain" },
        ),
    );
  });
  return [
    h("div", { class: "earnings" }, points, rating),
    mode !== "game" && h("p", { class: "marks-row" }, ...results.map(gameMark)),
    news,
  ];
}

export function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, piece) =>
    styled(h("i"), { x: (piece * 0.618) % 1, y: (piece * 0.377) % 1 }),
  );
  return !reducedMotion.matches && h("div", { class: "confetti" }, ...pieces);
}
