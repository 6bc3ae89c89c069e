// What the table uses of the coach. It is bundled apart, and loaded late.
export { reviewMatch, tryAgain } from "./analysis.js";
export { explain } from "./reasons.js";
