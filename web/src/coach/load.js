// The coach's JavaScript and its wheel arrive after the game is playable.
import { COACH_VERSION } from "../../generated/constants.js";
import { prefetch } from "../python/client.js";

export function loadCoach() {
  prefetch("coach");
  prefetch(COACH_VERSION);
  return import("./coach.js");
}
