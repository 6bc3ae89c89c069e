// What the table uses of the coach. It is bundled apart, and loaded late.
export { askHint, tryAgain } from "./analysis.js";
export { Follower } from "./follower.js";
export { explain } from "./reasons.js";
