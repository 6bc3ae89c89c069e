// ?view=you: the door to all that is the player's own.

import { LADDER } from "../../../generated/constants.js";
import { UserError } from "../../base/errors.js";
import { t } from "../../base/i18n.js";
import { settings } from "../../base/settings.js";
import { Portrait } from "../../cards/portrait.jsx";
import { isReadyOffline } from "../../data/offline.js";
import { profile } from "../../data/player/profile.js";
import { loadTotals, ratingOf } from "../../data/player/statistics.js";
import { streaks } from "../../data/player/streaks.js";
import { isInstalled } from "../../data/saves/persistence.js";
import { hasLeaderboard } from "../../data/server/server.js";
import { openDialog } from "../../ui/dialog.jsx";
import { follow } from "../../ui/follow.js";
import { Choice, Field, Form } from "../../ui/forms.jsx";
import { Page } from "../../ui/page.jsx";
import { go } from "../../ui/router.js";
import { Figures, Panel, Tile } from "../../ui/widgets.jsx";

/** @import {Route} from "../../base/types.js" */

/** An installed game has no address bar, and a messenger opens links in the browser. */
function LinkOpener() {
  /** @param {Record<string, string>} fields */
  async function submit({ link = "" }) {
    const [address] = /\?\S+/.exec(link) ?? [];
    if (!address) throw new UserError({ key: "error.no_link" });
    await go(address);
  }
  return (
    <Panel>
      <Form action={t("you.open")} submit={submit}>
        <Field label={t("you.link")} name="link" />
      </Form>
    </Panel>
  );
}

/** @param {Route} route */
export async function youScreen(route) {
  const totals = await follow(route, loadTotals);
  const choosePortrait = () =>
    openDialog(t("setting.portrait"), () => (
      <Choice
        name="portrait"
        look="faces"
        label={(id) => [<Portrait of={id} />, <span class="unseen">{t(`portrait.${id}`)}</span>]}
      />
    ));
  return function You() {
    const [rating, { current }] = [ratingOf(totals.value), streaks(totals.value)];
    const beaten = `${Object.keys(totals.value.beaten).length}/${LADDER.length}`;
    /** @type {Parameters<typeof Figures>[0]["of"]} */
    const figures = [
      ["stats.streak", current, { "data-streak": current }],
      ["you.beaten", beaten],
    ];
    if (rating) figures.unshift(["rating", rating]);
    return (
      <Page title={t("you.door")} wide>
        <Tile
          look="opponent"
          title={profile().name || t("you")}
          picture={<Portrait of={settings.portrait} />}
          onClick={choosePortrait}
        >
          <u>{t("you.portrait")}</u>
        </Tile>
        <Figures of={figures} />
        {[
          "stats",
          "progress",
          "history",
          "archive",
          ...(hasLeaderboard ? ["board"] : []),
          "settings",
        ].map((name) => (
          <Tile icon={name} title={t(name)} href={`?view=${name}`} />
        ))}
        {isInstalled() && <LinkOpener />}
        {isReadyOffline() && <p class="aside ready">{t("home.offline")}</p>}
      </Page>
    );
  };
}
