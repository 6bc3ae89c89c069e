import { percent } from "../../base/i18n.js";

/** In percent. @param {{value?: number | null}} props */
export const Accuracy = ({ value }) =>
  typeof value === "number" ? (
    <span data-accuracy={Math.round(value)}>{percent(value / 100)}</span>
  ) : (
    "–"
  );
