import { t } from "../base/i18n.js";

/** @import {GameResult} from "../base/types.js" */

const CAP = {
  outline:
    "M10 52C11 36 9 30 0 31 8 15 22 20 27 33 26 20 28 11 35 3 42 11 44 20 43 33 48 20 62 15 70 31 61 30 59 36 60 52Z",
  bells: [
    [0, 35],
    [35, 3],
    [70, 35],
  ],
};
const CROWN = {
  outline: "M10 52 2 16 21 31 35 6 49 31 68 16 60 52Z",
  bells: [
    [2, 14],
    [35, 4],
    [68, 14],
  ],
};

/** A crown, a fool's cap or an equals sign, as two paths in a box 70 wide. @param {string} outcome */
export function emblemPaths(outcome) {
  if (outcome === "drawn") return { outline: "M9 14h52v13H9ZM9 38h52v13H9Z", trim: "" };
  const { outline, bells } = outcome === "won" ? CROWN : CAP;
  const circles = bells.map(([x, y]) => `M${x} ${y}m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0`);
  return { outline, trim: `M7 51h56v10H7Z${circles.join("")}` };
}

/** @param {{outcome: string}} props */
export function Emblem({ outcome }) {
  const { outline, trim } = emblemPaths(outcome);
  return (
    <svg class={`emblem ${outcome}`} viewBox="-6 -3 82 68" aria-hidden="true">
      <path d={outline} />
      <path d={trim} class="trim" />
    </svg>
  );
}

/** @param {{game: Pick<GameResult, "outcome" | "points">}} props */
export const GameMark = ({ game }) => (
  <span class="mark">
    <Emblem outcome={game.outcome} />
    <span class="unseen">{t(`outcome.${game.outcome}`)} </span>
    {game.points}
  </span>
);
