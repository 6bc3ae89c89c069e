// What the rest of the page uses of the coach. It is bundled apart, and loaded late.
export { tryAgain } from "./analysis.js";
export { showLuckAndSkill } from "./luck.js";
export { puzzlesView } from "./puzzles.js";
export { reviewView } from "./review.js";
