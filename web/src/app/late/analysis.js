import "./first.js";

export { analysisScreen } from "../../screens/analysis/board.jsx";
export { entryScreen } from "../../screens/analysis/entry.jsx";
