import "./first.js";

export { puzzlesScreen } from "../../screens/learn/puzzles.jsx";
export { practiceScreen } from "../../screens/review/practice.jsx";
export { reviewScreen } from "../../screens/review/review.jsx";
export { progressScreen } from "../../screens/you/progress.jsx";
