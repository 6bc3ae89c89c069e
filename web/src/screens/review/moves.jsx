// A game's moves, bout by bout, with the player's graded.

import { moveLabel, t } from "../../base/i18n.js";
import { namesAt } from "../../base/opponents.js";
import { Chip } from "../../cards/face.jsx";
import { cardOf } from "../../cards/order.js";

/** @import {Children, Position} from "../../base/types.js" */
/** @import {Walk} from "./walk.js" */

/** @type {Record<string, string>} */
const SIGNS = { best: "", fine: "", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {{of: string, unsure?: boolean, children?: Children}} props */
export const Grade = ({ of, unsure, children }) => (
  <b class={`grade ${of}`}>
    {t(`grade.${of}`)}
    {unsure && "?"}
    {children}
  </b>
);

/** @param {HTMLElement | null} move */
const bringIntoView = (move) =>
  void (move?.offsetHeight && move.scrollIntoView({ block: "nearest" }));

/** @param {{walk: Walk, onSeek?: () => unknown}} props */
export function MoveList({ walk, onSeek }) {
  const { frames, moves } = walk.played;
  /** @type {{frame: Position, buttons: Children[]}[]} */
  const bouts = [];
  for (const [ply, move] of moves.entries()) {
    const frame = /** @type {Position} */ (frames[ply]);
    if (!ply || (!frame.attacks.length && frames[ply - 1]?.attacks.length))
      bouts.push({ frame, buttons: [] });
    if (move === "done" && frame.mover) continue;
    const grade = walk.notes.value.find((note) => note.ply === ply)?.verdict?.grade;
    const [isCurrent, card] = [ply === walk.ply.value, cardOf(move)];
    const label =
      move === "done" && frame.taking ? t("action.enough") : moveLabel(move, frame, () => "");
    bouts.at(-1)?.buttons.push(
      <button
        type="button"
        class={grade ? `grade ${grade}` : frame.mover ? "theirs" : ""}
        title={grade && t(`grade.${grade}`)}
        aria-current={isCurrent ? "step" : undefined}
        ref={isCurrent ? bringIntoView : null}
        onClick={() => [walk.seek(ply), onSeek?.()]}
      >
        {card && <Chip card={card} />}{" "}
        {move.startsWith(">") ? t("action.transfer") : !card && label} {SIGNS[grade ?? ""]}
      </button>,
    );
  }
  /** @param {Position} frame @param {string} role */
  const who = (frame, role) => namesAt(frame)[frame.seats.findIndex((seat) => seat.role === role)];
  return (
    <>
      <p class="legend">
        {Object.entries(SIGNS).map(([grade, sign]) => (
          <Grade of={grade}> {sign}</Grade>
        ))}
      </p>
      <ol class="moves">
        {bouts.map(({ frame, buttons }, at) => (
          <li>
            <b>{at + 1}</b>
            <span>
              {t("bout.sides", { name: who(frame, "attacker"), other: who(frame, "defender") })}
            </span>
            <div>{buttons}</div>
          </li>
        ))}
      </ol>
    </>
  );
}
