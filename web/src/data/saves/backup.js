// Everything as one file, and taking such a file in.

import { BACKUP_FORMAT, MAX_BACKUP_BYTES } from "../../../generated/constants.js";
import { base64Of } from "../../base/assets.js";
import { UserError } from "../../base/errors.js";
import { changeSettings, chosenSettings } from "../../base/settings.js";
import { addChallenges, keptChallenges } from "../matches/rivals.js";
import { changeProfile, profile } from "../player/profile.js";
import { ask } from "../python/client.js";
import { mergeProfiles, mergeSaves } from "./merge.js";
import { migrate } from "./migration.js";
import { UNSENT } from "./save.js";
import { changeMany, mapSaves } from "./saves.js";

/** @import {Profile, Save} from "../../base/types.js" */

const BYTES_PER_MILLISECOND = 20; // far slower than any phone replays records

/** What cannot be worked out again. @param {Save} save */
function backedUp(save) {
  const { format, id, kind, start, started, updated, abandoned, record } = save;
  const { ended, zone, submission, refusal, pending, challenge, practice, fairness } = save;
  const optional = { ended, zone, submission, refusal, pending, challenge, practice, fairness };
  return { format, id, kind, start, started, updated, abandoned, record, ...optional };
}

/** The file's text in parts, and whether every stored save could be reached. */
export async function exportAll() {
  const { readable, unreadable, isWhole } = await mapSaves((save) =>
    JSON.stringify(backedUp(save)),
  );
  const held = profile().name || profile().named ? profile() : null;
  const rest = {
    format: BACKUP_FORMAT,
    settings: chosenSettings.value,
    profile: held,
    challenges: keptChallenges(),
    unreadable,
  };
  const saves = readable.map((text, at) => (at ? `,${text}` : text));
  const parts = [JSON.stringify(rest).slice(0, -1), ',"saves":[', ...saves, "]}"];
  return { parts, isWhole };
}

/** @param {Save[]} theirs @param {Map<string, unknown>} rows */
function plan(theirs, rows) {
  const saves = [...rows.values()].flatMap((row) => migrate(row) ?? []);
  const ours = new Map(saves.map((save) => [save.id, save]));
  const unreadable = new Set([...rows.keys()].filter((id) => !ours.has(id)));
  const merged = mergeSaves(saves, theirs, unreadable);
  const written = merged.flatMap((save) => {
    const old = ours.get(save.id);
    const same = old && JSON.stringify(backedUp(old)) === JSON.stringify(backedUp(save));
    return same ? [] : { ...save, revision: (old?.revision ?? 0) + 1 };
  });
  for (const { id } of merged) ours.delete(id);
  return { written, dropped: [...ours.keys()] };
}

/**
 * Returns how many saves were added or brought forward, and whether the file told of a deletion.
 * @param {Blob} file @param {AbortSignal} signal
 */
export async function importAll(file, signal) {
  if (file.size > MAX_BACKUP_BYTES)
    throw new UserError({ key: "error.too_big", limit: MAX_BACKUP_BYTES });
  const patience = 10_000 + file.size / BYTES_PER_MILLISECOND;
  const backup = await ask({ do: "read_backup", file: await base64Of(file) }, { patience, signal });
  const merged = mergeProfiles(profile(), backup.profile ?? profile());
  /** Whether the other side knows that this one's entries were deleted. @param {Profile | null} side */
  const deleted = (side) => merged.retired.includes(side?.secret ?? "");
  const theirs = backup.saves.flatMap(
    (save) => migrate({ ...save, revision: 0, ...(deleted(backup.profile) && UNSENT) }) ?? [],
  );
  const keyRetired = deleted(profile());
  const count = await changeMany((rows) => plan(theirs, rows)).catch(() => {
    throw new UserError({ key: "error.not_stored" });
  });
  changeSettings(backup.settings);
  addChallenges(backup.challenges);
  if (backup.profile) changeProfile(merged);
  return { count, keyRetired };
}
