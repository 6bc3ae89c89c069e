// The coach's JavaScript and its wheel arrive after the game is playable.

import { COACH_VERSION } from "../../../generated/constants.js";
import { addTexts } from "../../base/i18n.js";
import { prefetch } from "../python/client.js";

export async function loadCoach() {
  prefetch("coach");
  prefetch(COACH_VERSION);
  return (await Promise.all([import("./coach.js"), addTexts(ASSETS.coachTexts)]))[0];
}
