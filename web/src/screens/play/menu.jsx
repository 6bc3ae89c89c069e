import { t } from "../../base/i18n.js";
import { allows, isCounted } from "../../data/saves/save.js";
import { confirmed, openDialog } from "../../ui/dialog.jsx";
import { go, HOME } from "../../ui/router.js";
import { Button } from "../../ui/widgets.jsx";
import { PlaySettings } from "../shared/choosers.jsx";
import { abandon } from "../shared/starting.jsx";

/** @import {Game} from "./game.js" */
/** @import {Update} from "./transport.js" */

/** @param {Game} game @param {Update} update */
export async function openMenu(game, { match, screen }) {
  const { solo, resigning } = allows(match);
  const playing = !screen.ending && !screen.canSkip && resigning;
  const series = solo && isCounted(match) && match.summary.mode !== "game" && !match.summary.over;
  // Among friends, one player's going need not end the game for all.
  const [title, text] =
    !solo && screen.seats.length > 2
      ? ["friends.leave", "friends.leave_text"]
      : ["resign", "resign.text"];
  game.driver.takeBack();
  const answer = await openDialog(t("menu"), (close) => (
    <>
      <div class="row">
        <Button look="gold" href={HOME}>
          {t("home")}
        </Button>
        {playing && <Button onClick={() => close("resign")}>{t(title)}</Button>}
        {series && <Button onClick={() => close("abandon")}>{t("abandon")}</Button>}
      </div>
      <PlaySettings automatic={solo} />
      <p class="aside">{t(solo ? "menu.saved" : "menu.kept")}</p>
    </>
  ));
  if (answer === "resign" && (await confirmed(t(title), t(text)))) game.send("resign");
  if (answer === "abandon" && (await abandon(match.id))) go(HOME, { replace: true });
}
