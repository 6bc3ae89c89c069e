// Everything as one file, and taking such a file in.
import { BACKUP_FORMAT, MAX_BACKUP_BYTES } from "../../generated/constants.js";
import { base64Of } from "../base/assets.js";
import { UserError } from "../base/errors.js";
import { changeSettings, chosenSettings } from "../base/settings.js";
import { ask } from "../python/client.js";
import { mergeProfiles, mergeSaves } from "./merge.js";
import { changeProfile, profile } from "./profile.js";
import { allows, isSave, UNSENT } from "./save.js";
import { allSaves, changeMany, changeSave, storedRows } from "./saves.js";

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
  const unreadable = (await storedRows()).filter((row) => !isSave(row));
  const held = profile().name || profile().named ? profile() : null;
  return JSON.stringify({
    format: BACKUP_FORMAT,
    settings: chosenSettings,
    profile: held,
    saves,
    unreadable,
  });
}

/** A summary stored by an earlier release does not say whether the player has moved. @param {Save[]} theirs */
async function renewSummaries(theirs) {
  const ids = new Set(theirs.map(({ id }) => id));
  for (const { id, kind, record, summary } of await allSaves()) {
    if (!allows({ kind }).ranked || summary.over || "begun" in summary || !ids.has(id)) continue;
    const { begun = true } = (await ask({ do: "show", record }).catch(() => null))?.summary ?? {};
    await changeSave(id, (now) => now && { ...now, summary: { ...now.summary, begun } });
  }
}

/** @param {Save[]} theirs @param {Map<string, unknown>} rows */
function plan(theirs, rows) {
  const ours = new Map([...rows.values()].filter(isSave).map((save) => [save.id, save]));
  const unreadable = new Set([...rows.keys()].filter((id) => !ours.has(id)));
  const merged = mergeSaves([...ours.values()], theirs, unreadable);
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
  await renewSummaries(theirs);
  const count = await changeMany((rows) => plan(theirs, rows)).catch(() => {
    throw new UserError({ key: "error.not_stored" });
  });
  changeSettings(backup.settings);
  if (backup.profile) changeProfile(merged);
  return { count, keyRetired };
}
