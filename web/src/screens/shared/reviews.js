import { analyse } from "../../data/coach/analysis.js";
import { useJob } from "../../ui/follow.js";
import { orNotify } from "../../ui/notices.js";

/** @import {Save} from "../../base/types.js" */

/** Has the coach review these games, one by one. Returns whether any is left. @param {{save: Save, game: number}[]} games */
export function useReviews(games) {
  const next = games.find(({ save, game }) => !save.digests?.[game]);
  useJob(
    (signal) => next && orNotify(analyse(next.save, next.game, signal)),
    [next?.save.id, next?.game],
  );
  return Boolean(next);
}
