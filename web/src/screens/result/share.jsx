// A result as a few lines of text that give no card away.

import { sharedUrl } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { challengeLink, claimOf, rivalOf } from "../../data/matches/challenge.js";
import { fullName, scoreOf } from "../../data/matches/labels.js";
import { dealsLink, query } from "../../data/matches/links.js";
import { profile } from "../../data/player/profile.js";
import { streaks } from "../../data/player/statistics.js";
import { allows } from "../../data/saves/save.js";
import { openDialog } from "../../ui/dialog.jsx";
import { copy, givePicture } from "../../ui/files.jsx";
import { Button } from "../../ui/widgets.jsx";
import { NameForm } from "../shared/nickname.jsx";
import { resultPicture } from "./picture.js";

/** @import {Save} from "../../base/types.js" */
/** @import {Totals} from "../../data/player/statistics.js" */

/** @typedef {{save: Save, totals?: Totals, accuracy?: number | null}} Shared */

const MARKS = { won: "👑", lost: "🃏", drawn: "🤝" };

/** Returns false if there is no share sheet. Cancelling counts as done. @param {ShareData} data */
async function shareSheet(data) {
  if (!navigator.share || navigator.canShare?.(data) === false) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

/** @param {Save} save */
const isChallenge = ({ summary }) => summary.mode === "daily" && summary.over;

/** @param {Save} save */
function linkOf(save) {
  const { summary } = save;
  if (isChallenge(save)) return challengeLink(claimOf(save));
  // A link straight to the deals would begin the friend's ranked attempt unasked.
  if (summary.mode === "daily") return query({ challenge: summary.date, level: summary.level });
  return dealsLink(save, summary.over ? undefined : summary.results.at(-1));
}

/** @param {Shared} shared */
function streakOf({ save, totals }) {
  const counts = allows(save).ranked && save.summary.over;
  return counts ? streaks(totals?.dailies ?? [], save.summary.date ?? "").current : 0;
}

/** @param {Shared} shared */
function factsOf(shared) {
  const { accuracy = shared.accuracy, hardScore } = shared.save;
  return [
    streakOf(shared) > 0 && t("share.streak", { count: streakOf(shared) }),
    typeof accuracy === "number" && t("share.accuracy", { percent: Math.round(accuracy) }),
    hardScore !== undefined && t("share.hard", { score: hardScore }),
  ].filter((fact) => typeof fact === "string");
}

/** @param {Shared} shared */
function textOf(shared) {
  const { save } = shared;
  const rival = isChallenge(save) && rivalOf(save);
  const lines = [
    `${t("title")} · ${fullName(save)}`,
    `${save.summary.results.map(({ outcome }) => MARKS[outcome]).join("")} ${scoreOf(save)}`,
    rival && rival.level === save.summary.level && t("share.answer", { score: rival.score }),
    factsOf(shared).join(" · "),
    sharedUrl(linkOf(save)),
  ];
  return lines.filter(Boolean).join("\n");
}

/** @param {Shared} shared */
export async function share(shared) {
  if (!(await shareSheet({ text: textOf(shared) }))) await copy(textOf(shared));
}

/** @param {Shared} shared */
async function sharePicture(shared) {
  const { save } = shared;
  const picture = await resultPicture(save, factsOf(shared));
  const name = `durak-${save.summary.date ?? save.id}.png`;
  const files = [new File([picture], name, { type: picture.type })];
  if (!(await shareSheet({ files }))) await givePicture(picture, name, textOf(shared));
}

const sign = () =>
  openDialog(t("share.sign"), (close) => [
    <p>{t("nickname.text")}</p>,
    <NameForm action={t("nickname.save")} onNamed={close} />,
  ]);

/** The text, and the other ways to share it. @param {Shared} shared */
export function Sharing(shared) {
  const { save } = shared;
  const accuracy = typeof save.accuracy === "number" ? Math.round(save.accuracy) : undefined;
  return (
    <>
      <p class="share-text" data-streak={streakOf(shared) || undefined} data-accuracy={accuracy}>
        {textOf(shared)}
      </p>
      <div class="row">
        <Button onClick={() => copy(textOf(shared))}>{t("share.copy")}</Button>
        {save.summary.over && (
          <Button onClick={() => sharePicture(shared)}>{t("share.picture")}</Button>
        )}
        {isChallenge(save) && !profile().name && <Button onClick={sign}>{t("share.sign")}</Button>}
      </div>
    </>
  );
}
