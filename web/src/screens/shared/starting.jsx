// Starting a game, and giving one up.

import { t } from "../../base/i18n.js";
import { fullName } from "../../data/matches/labels.js";
import { playLink } from "../../data/matches/links.js";
import { resume } from "../../data/matches/resume.js";
import { chosenGame, chosenTable } from "../../data/matches/tables.js";
import { abandoned, allows, isCounted, isMidGame } from "../../data/saves/save.js";
import { changeSave, listSaves, loadSave } from "../../data/saves/saves.js";
import { confirmed } from "../../ui/dialog.jsx";
import { go } from "../../ui/router.js";
import { Button, Tile } from "../../ui/widgets.jsx";

/** @import {Children} from "../../base/types.js" */

/** Returns whether the player went through with it. @param {string} id @param {Children} [instead] another way out */
export async function abandon(id, instead) {
  const save = await loadSave(id);
  if (!save) return true;
  const texts = [
    t(allows(save).ranked ? "abandon.ranked" : "abandon.text", { name: fullName(save) }),
    isMidGame(save) && isCounted(save) && t("abandon.lost"),
  ];
  if (!(await confirmed(t("abandon"), texts.filter(Boolean).join(" "), instead))) return false;
  await changeSave(id, (stored = save) => abandoned(stored));
  return true;
}

/** At the chosen table, once any unfinished one there has been dealt with. @param {string} mode */
export async function startFresh(mode) {
  const link = playLink({ mode, ...chosenGame() });
  const open = (await listSaves("open")).find(
    ({ kind, summary }) => kind === "play" && !summary.date && playLink(summary) === link,
  );
  const goOn = open && (
    <Button look="gold" onClick={() => resume(open)}>
      {t("home.go_on")}
    </Button>
  );
  if (!open || (await abandon(open.id, goOn))) go(link, { fresh: true });
}

/** A bigger table has no matches. */
export const StartButtons = () => (
  <div class="row starts">
    {chosenTable().seats === "2" && (
      <Tile title={t("mode.match")} onClick={() => startFresh("match")}>
        {t("home.match")}
      </Tile>
    )}
    <Tile title={t("home.new_game")} onClick={() => startFresh("game")}>
      {t("home.game")}
    </Tile>
  </div>
);
