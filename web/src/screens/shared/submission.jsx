// How a ranked score has fared on the leaderboard, with a way to send it where there is one.

import { useLayoutEffect } from "preact/hooks";
import { closesAt, now } from "../../base/days.js";
import { hasText, t } from "../../base/i18n.js";
import { lookForUpdate } from "../../data/offline.js";
import { isInTime } from "../../data/saves/save.js";
import { fetchStanding, takesPart } from "../../data/server/leaderboard.js";
import { queue, sending } from "../../data/server/outbox.js";
import { hasLeaderboard } from "../../data/server/server.js";
import { openDialog } from "../../ui/dialog.jsx";
import { useFollowed } from "../../ui/follow.js";
import { Button } from "../../ui/widgets.jsx";
import { NameForm } from "./nickname.jsx";

/** @import {Brief, Standing} from "../../base/types.js" */

/** @param {Brief} save */
export const isForTheBoard = (save) =>
  hasLeaderboard && isInTime(save) && save.summary.over && !save.summary.mixed;

/** @param {Brief} save */
const canSend = ({ submission, refusal, summary }) =>
  submission === "queued" ||
  (now() < closesAt(summary.date ?? "") &&
    (!submission || Boolean(refusal && refusal !== "duplicate")));

/** @param {Standing} standing */
export function standingText({ status, rank, players, rows, percentile }) {
  if (!rank) return t(`standing.${status}`);
  return t(players === 1 ? "standing.first" : "standing.rank", { rank, rows, percent: percentile });
}

/** Nothing is published without the player's word. @param {Brief} save */
async function send(save) {
  const agreed = takesPart() && save.refusal !== "name";
  const asking = () =>
    openDialog(t("standing.send"), (close) => [
      <p>{t("standing.ask", { score: save.summary.score })}</p>,
      <NameForm action={t("standing.send")} onNamed={() => close("yes")} />,
    ]);
  if (agreed || (await asking())) await queue(save);
}

/** @param {{save: Brief, ranks?: boolean, readOnly?: boolean, prefix?: string}} props `ranks` to ask the server for the rank */
export function Submission({ save, ranks, readOnly, prefix }) {
  const { submission, refusal, summary } = save;
  const ranked = ranks && submission === "verified";
  const standing = useFollowed(
    async () => ranked && fetchStanding(summary.date ?? "", summary),
    [ranked],
  );
  useLayoutEffect(() => void (refusal === "outdated" && lookForUpdate()), [refusal]);
  if (!isForTheBoard(save)) return null;
  const busy = sending.value && submission === "queued";
  const state = hasText(`refusal.${refusal}`)
    ? `refusal.${refusal}`
    : `standing.${submission ?? "unsent"}`;
  return (
    <p class="submission">
      <span role="status">
        {prefix}
        {standing ? standingText(standing) : t(busy ? "standing.sending" : state)}
      </span>
      {canSend(save) && !busy && !readOnly && (
        <Button onClick={() => send(save)}>{t("standing.send")}</Button>
      )}
    </p>
  );
}
