import { RANKS } from "../../../generated/constants.js";
import { sharedUrl } from "../../base/assets.js";
import { cardLabel, t } from "../../base/i18n.js";
import { dealsLink, replayLink } from "../../data/matches/links.js";
import { openDialog } from "../../ui/dialog.jsx";
import { copy, giveJson } from "../../ui/files.jsx";
import { Button } from "../../ui/widgets.jsx";
import { Fairness } from "../shared/fairness.jsx";

/** @import {Frames} from "../../base/types.js" */
/** @import {Source} from "./source.js" */

/**
 * What lets a player check that a deal was fair, and take the record away.
 * @param {Source} source @param {number} game @param {Frames} deal a record may bring a deck that is not its seed's
 */
export function openProof(source, game, { deck, seat }) {
  const [record, { summary }] = [
    { ...source.record, start: source.start || source.record.start },
    source,
  ];
  const number = (record.number ?? 1) + game - 1;
  const seed = (seat !== null && record.seed) || "";
  const ranks = RANKS.slice(-deck.length / 4);
  const recipe = { seed, text: `${seed}:${number}:${ranks[0]}C`, count: deck.length - 1, ranks };
  const sameDeal = dealsLink(
    { record, summary },
    { number, first: summary.results[game - 1]?.first },
  );
  const save = () =>
    giveJson([JSON.stringify(record), "\n"], `durak-${seed.replace("/", "-") || "game"}.json`);
  const dealt = () => (
    <>
      <p>{t(record.names && record.seed ? "proof.server" : "proof.view")}</p>
      <p>{seed ? t("proof.seed", recipe) : t("proof.own_deck")}</p>
      <p class="share-text">{deck.map(cardLabel).join(" ")}</p>
      <p class="aside">
        {t("proof.order", { first: 6 * (seat ?? 0) + 1, last: 6 * (seat ?? 0) + 6 })}
      </p>
    </>
  );
  openDialog(t("proof"), () => (
    <>
      <Fairness save={source} />
      {deck.length ? dealt() : <p>{t("proof.guessed")}</p>}
      <div class="row">
        <Button onClick={save}>{t("proof.download")}</Button>
        <Button onClick={() => copy(sharedUrl(replayLink(record, game)))}>
          {t("proof.replay_link")}
        </Button>
        {seed && !seat && (
          <Button onClick={() => copy(sharedUrl(sameDeal))}>{t("proof.deal_link")}</Button>
        )}
      </div>
    </>
  ));
}
