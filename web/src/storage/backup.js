// Everything as one file, and merging such a file in.
import { base64Of } from "../assets.js";
import { ask } from "../engine/client.js";
import { Problem } from "../problem.js";
import { profile, setProfile } from "./profile.js";
import { allSaves, changeMany, storedRows } from "./saves.js";
import { changeSettings, settings } from "./settings.js";
import { inProgress, isSave } from "./shape.js";

/** @import {Save} from "../types.js" */

const BACKUP_FORMAT = 1;
const MAX_BYTES = 32 * 1024 * 1024;
const BYTES_PER_MILLISECOND = 20; // far slower than any phone replays records

export async function exportAll() {
  const saves = (await allSaves()).map((save) => {
    const { format, id, kind, start, started, updated, abandoned, record, submission } = save;
    return { format, id, kind, start, started, updated, abandoned, record, submission };
  });
  const unreadable = (await storedRows()).filter((row) => !isSave(row));
  const backup = { format: BACKUP_FORMAT, settings, profile: profile(), saves, unreadable };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

/** The moves as text, of which a later state of the same match is an extension. @param {Save} save */
const trail = ({ record }) =>
  record.games
    .map((game) => `${game.moves} ${game.resigned ? "resigned " : ""}`.trimStart())
    .join("|");

/** A save that went another way, kept beside the other as practice. @param {Save} save @returns {Save} */
const aside = (save) => ({
  ...save,
  id: `copy/${save.id.slice(0, 40)}/${save.started}/${save.updated}`,
  revision: 1,
  ...(save.kind === "ranked" && {
    kind: "play",
    submission: undefined,
    abandoned: !save.summary.over,
  }),
});

/**
 * What to write for one imported save. A save here only ever moves forwards.
 * @param {Save} theirs
 * @param {Map<string, unknown>} rows
 * @returns {Save[]}
 */
function merged(theirs, rows) {
  const ours = rows.get(theirs.id);
  if (ours === undefined) return [{ ...theirs, revision: 1 }];
  if (isSave(ours)) {
    const replacement = { ...theirs, revision: ours.revision + 1 };
    const related = ours.summary.level === theirs.summary.level;
    const same = trail(theirs) === trail(ours);
    const ahead = related && trail(theirs).startsWith(trail(ours)) && (!same || theirs.abandoned);
    // After an undo, the longer record is the older one.
    const undone = ours.summary.assisted && theirs.updated < ours.updated;
    const unmarks = ours.summary.assisted && !theirs.summary.assisted;
    if (ahead && inProgress(ours) && !undone && !unmarks) return [replacement];
    if (undone || (related && trail(ours).startsWith(trail(theirs)))) return [];
    // The day's first attempt was over before this device began another.
    const first = theirs.kind === "ranked" && theirs.started < ours.started && !inProgress(theirs);
    if (first && inProgress(ours)) return [replacement, aside(ours)];
  }
  return rows.has(aside(theirs).id) ? [] : [aside(theirs)];
}

/** Returns how many saves were added or brought forward. @param {Blob} file */
export async function importAll(file) {
  if (file.size > MAX_BYTES) throw new Problem({ key: "error.too_big", limit: MAX_BYTES });
  const patience = 10_000 + file.size / BYTES_PER_MILLISECOND;
  const backup = await ask({ do: "read_backup", file: await base64Of(file) }, { patience });
  /** @type {Save[]} */
  const saves = backup.saves;
  const count = await changeMany((rows) => saves.flatMap((save) => merged(save, rows))).catch(
    () => {
      throw new Problem({ key: "error.not_stored" });
    },
  );
  changeSettings(backup.settings);
  if (!profile()) setProfile(backup.profile);
  return count;
}
