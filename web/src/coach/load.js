// The coach's JavaScript and its wheel arrive after the game is playable.
import { prefetch } from "../python/client.js";

export function loadCoach() {
  prefetch("coach");
  return import("./coach.js");
}
