// The line above the table: what is being played, games won and the score.

import { t } from "../../base/i18n.js";
import { conditionsOf, fullName, isForTwo, ruleNames, titleOf } from "../../data/matches/labels.js";
import { rivalFor } from "../../data/matches/rivals.js";
import { isCounted } from "../../data/saves/save.js";
import { openDialog } from "../../ui/dialog.jsx";
import { Icon } from "../../ui/icons.jsx";
import { Button, Pressable } from "../../ui/widgets.jsx";

/** @import {Match, Screen, Tally} from "../../base/types.js" */

/** @param {string} label @param {string | number} value @param {object} [attributes] */
const figure = (label, value, attributes) => (
  <p class="figure">
    <small>{t(label)}</small> <b {...attributes}>{value}</b>
  </p>
);

/** @param {Match} match @param {Screen} screen */
const openRules = (match, screen) =>
  openDialog(fullName(match), () => (
    <>
      <p>
        {t("speech.trumps", { suit: t(`suit.${screen.trump}`) })} {t("rules.brief")}
      </p>
      {ruleNames(match.summary.rules).map((name) => (
        <p class="rule">{t(`house.${name}`)}</p>
      ))}
      <Button href="?view=rules">{t("rules")}</Button>
    </>
  ));

/** @param {{match: Match, screen: Screen, tally?: Tally | null}} props `tally` is of single games once they are counted, or of matches with friends */
export function Scores({ match, screen, tally }) {
  const { mode, wins, score, level } = match.summary;
  const { won = 0, lost = 0, drawn = 0 } = tally ?? {};
  const [rival, counted] = [rivalFor(match), isCounted(match)];
  const visit = tally === undefined ? "…" : `${won}–${lost}–${drawn}`;
  return (
    <>
      <h1 class="title">
        <Pressable title={t("rules.these")} onClick={() => openRules(match, screen)}>
          <b>
            {titleOf(match)} <Icon name="info" />
          </b>{" "}
          {conditionsOf(match).map((tag) => (
            <small>{tag}</small>
          ))}
          {mode === "match" && won + lost > 0 && <small>{t("bar.matches", { won, lost })}</small>}
        </Pressable>
      </h1>
      {counted &&
        (mode === "game" ? figure("bar.visit", visit) : figure("bar.games", wins.join("–")))}
      {counted && isForTwo(match) && figure("bar.score", score, { "data-score": "" })}
      {rival?.level === level && figure("bar.target", rival.score, { class: "target" })}
    </>
  );
}
