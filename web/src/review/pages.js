// The pages that need the coach. They are bundled apart, and loaded late.
export { puzzlesView } from "./puzzles.js";
export { reviewView } from "./review.js";
