// Everything as one file, and taking such a file in.
import { BACKUP_FORMAT, MAX_BACKUP_BYTES } from "../../generated/constants.js";
import { base64Of } from "../base/assets.js";
import { UserError } from "../base/errors.js";
import { changeSettings, chosenSettings } from "../base/settings.js";
import { ask } from "../python/client.js";
import { mergeProfiles, mergeSaves } from "./merge.js";
import { migrate } from "./migration.js";
import { changeProfile, profile } from "./profile.js";
import { UNSENT } from "./save.js";
import { allSaves, changeMany, storedRows } from "./saves.js";

/** @import {Profile, Save} from "../base/types.js" */

const BYTES_PER_MILLISECOND = 20; // far slower than any phone replays records

/** What cannot be worked out again. @param {Save} save */
function backedUp(save) {
  const { format, id, kind, start, started, updated, abandoned, record } = save;
  const { submission, refusal, pending, challenge, practice } = save;
  const optional = { submission, refusal, pending, challenge, practice };
  return { format, id, kind, start, started, updated, abandoned, record, ...optional };
}

export async function exportAll() {
  const saves = (await allSaves()).map(backedUp);
  const unreadable = (await storedRows()).filter((row) => !migrate(row));
  const held = profile().name || profile().named ? profile() : null;
  return JSON.stringify({
    format: BACKUP_FORMAT,
    settings: chosenSettings,
    profile: held,
    saves,
    unreadable,
  });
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
  const theirs = backup.saves.map((save) => ({
    ...save,
    revision: 0,
    ...(deleted(backup.profile) && UNSENT),
  }));
  const keyRetired = deleted(profile());
  const count = await changeMany((rows) => plan(theirs, rows)).catch(() => {
    throw new UserError({ key: "error.not_stored" });
  });
  changeSettings(backup.settings);
  if (backup.profile) changeProfile(merged);
  return { count, keyRetired };
}
