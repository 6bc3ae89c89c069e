// The lines that have been tried, any step of which can be gone back to.

import { cardLabel, t } from "../../base/i18n.js";
import { Chip } from "../../cards/face.jsx";
import { cardOf } from "../../cards/order.js";
import { branchesOf, startsWith } from "./tree.js";

/** @import {Study} from "./study.js" */

/** A step's move, and then the cards that it drew. @param {string} step */
export const partsOf = (step) => step.split(/[=~]/);

/** @param {{step: string}} props */
export function Step({ step }) {
  const [move = "", ...drawn] = partsOf(step);
  const card = cardOf(move);
  const way = { ">": t("action.transfer"), "+": t("action.several") }[move.charAt(0)];
  return (
    <>
      {card ? <Chip card={card} /> : t(`action.${move}`)}
      {way && <small>{way}</small>}
      {drawn.length > 0 && (
        <small>
          +{drawn.map(cardLabel).join(" ")} {step.includes("~") && `(${t("analysis.a_guess")})`}
        </small>
      )}
    </>
  );
}

/** @param {{study: Study, lines: string[][], played: string[], onSeek?: () => unknown}} props */
export function Lines({ study, lines, played, onSeek }) {
  const [branches, current] = [branchesOf(lines, played), study.line];
  if (!branches.length) return <p class="aside">{t("analysis.no_lines")}</p>;
  /** @param {string[]} line @param {number} at */
  const button = (line, at) => (
    <button
      type="button"
      aria-current={current.length === at + 1 && startsWith(line, current) ? "step" : undefined}
      onClick={() => [study.go(line.slice(0, at + 1)), onSeek?.()]}
    >
      <Step step={line[at] ?? ""} />
    </button>
  );
  return (
    <ol class="moves lines">
      {branches.map(({ line, from }) => (
        <li>
          <b title={t("place.move", { number: from + 1 })}>{from + 1}</b>
          <div>{line.map((_, at) => at >= from && button(line, at))}</div>
        </li>
      ))}
    </ol>
  );
}
