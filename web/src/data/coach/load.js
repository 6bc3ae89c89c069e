// The coach's JavaScript and its wheel arrive after the game is playable.

import { COACH_VERSION } from "../../../generated/constants.js";
import { withTexts } from "../../base/i18n.js";
import { prefetch } from "../python/client.js";

const loadCode = withTexts("coach", () => import("./coach.js"));

export function loadCoach() {
  prefetch("coach");
  prefetch(COACH_VERSION);
  return loadCode();
}
