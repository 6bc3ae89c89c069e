import { t } from "../../base/i18n.js";
import { SCORES } from "../../data/player/rating.js";

/** @import {Walk} from "./walk.js" */

/** The winning chance through a game, over a slider that steps through it. @param {{walk: Walk}} props */
export function Graph({ walk }) {
  const [ply, last] = [walk.ply.value, walk.played.moves.length];
  const judged = walk.notes.value.flatMap(({ ply, verdict }) =>
    verdict ? { at: ply, ...verdict } : [],
  );
  const outcome = walk.digest.value && walk.source.summary.results[walk.game - 1]?.outcome;
  /** @param {number} at @param {number} chance */
  const point = (at, chance) => `${(100 * at) / (last || 1)},${100 - 100 * chance}`;
  const line = judged.map(
    ({ at, before, after }) => `${point(at, before)} ${point(at + 1, after)}`,
  );
  if (outcome) line.push(point(last, SCORES[outcome]));
  const floor = [outcome ? last : (judged.at(-1)?.at ?? -1) + 1, judged[0]?.at ?? 0].map((at) =>
    point(at, 0),
  );
  const slips = judged.filter(({ grade }) => grade !== "best" && grade !== "fine");
  const names = {
    "aria-label": t("review.graph"),
    "aria-valuetext": t("place.move", { number: ply + 1 }),
  };
  return (
    <div class="graph">
      <div class="plot" aria-hidden="true">
        <small>{t("review.chance")}</small>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={[...line, ...floor].join(" ")} />
          <path d="M0 50H100" />
          <polyline points={line.join(" ")} />
        </svg>
        {slips.map(({ at, before, grade }) => (
          <i class={grade} style={{ "--x": at / last, "--y": before }} />
        ))}
      </div>
      <input
        type="range"
        data-focus=""
        max={last}
        value={ply}
        {...names}
        onInput={(event) => walk.seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
