// The pages that need the coach. They are bundled apart, and loaded late.
export { practiceView } from "./practice.js";
export { progressView } from "./progress.js";
export { puzzlesView } from "./puzzles.js";
export { reviewView } from "./review.js";
