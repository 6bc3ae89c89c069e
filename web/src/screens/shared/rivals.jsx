import { t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { Portrait } from "../../cards/portrait.jsx";
import { challengeLink, claimOf, senderOf } from "../../data/matches/challenge.js";
import { removeChallenge, rivalsOn } from "../../data/matches/rivals.js";
import { Grid, IconButton } from "../../ui/widgets.jsx";

/** @import {Match} from "../../base/types.js" */

/** The day's table: every friend's result, and the player's own. @param {{day: string, played: Match[], own?: Match}} props */
export function Rivals({ day, played, own }) {
  const rivals = rivalsOn(day, played);
  if (!rivals.length) return null;
  const mine = own && claimOf(own);
  const all = [...(mine ? [mine] : []), ...rivals].sort((a, b) => b.score - a.score);
  const rows = all.map((claim) => {
    const name = senderOf(claim);
    const about = [
      t("challenge.against", { name: opponentName(claim.level) }),
      claim.playedAs && t(`tag.${claim.playedAs}`),
    ];
    const remove = () => removeChallenge(claim);
    return [
      claim.playedLike && <Portrait of={claim.playedLike} />,
      [
        claim === mine ? t("you") : <a href={challengeLink(claim)}>{name}</a>,
        <small>{about.filter(Boolean).join(" · ")}</small>,
      ],
      claim.score,
      claim !== mine && (
        <IconButton icon="close" label={t("challenge.remove", { name })} onClick={remove} />
      ),
    ];
  });
  return (
    <>
      <Grid look="ranking rivals" rows={rows} named={1} current={mine && all.indexOf(mine)} />
      <p class="aside">{t("challenge.unverified_all")}</p>
    </>
  );
}
