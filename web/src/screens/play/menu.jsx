import { t } from "../../base/i18n.js";
import { isForTwo } from "../../data/matches/labels.js";
import { allows, isCounted } from "../../data/saves/save.js";
import { confirmed, openDialog } from "../../ui/dialog.jsx";
import { go, HOME } from "../../ui/router.js";
import { Button } from "../../ui/widgets.jsx";
import { PlaySettings } from "../shared/choosers.jsx";
import { abandon } from "../shared/starting.jsx";

/** @import {Children} from "../../base/types.js" */
/** @import {Game} from "./game.js" */
/** @import {Update} from "./transport.js" */

/** @param {Game} game @param {Update} update @param {(close: () => unknown) => Children} [more] buttons */
export async function openMenu(game, { match, screen }, more) {
  const { solo, resigning } = allows(match);
  // Among more than two friends, one player's going does not end the game for all.
  const resigns = resigning && !screen.ending && !screen.canSkip && (solo || isForTwo(match));
  const series = solo && isCounted(match) && match.summary.mode !== "game" && !match.summary.over;
  game.driver.takeBack();
  const answer = await openDialog(t("menu"), (close) => (
    <>
      <div class="row">
        <Button look="gold" href={HOME}>
          {t("home")}
        </Button>
        {resigns && <Button onClick={() => close("resign")}>{t("resign")}</Button>}
        {series && <Button onClick={() => close("abandon")}>{t("abandon")}</Button>}
        {more?.(close)}
      </div>
      <PlaySettings automatic={solo} />
      <p class="aside">{t(solo ? "menu.saved" : "menu.kept")}</p>
    </>
  ));
  if (answer === "resign" && (await confirmed(t("resign"), t("resign.text")))) game.send("resign");
  if (answer === "abandon" && (await abandon(match.id))) go(HOME, { replace: true });
}
