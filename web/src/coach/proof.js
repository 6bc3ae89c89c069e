// What lets a player check that a deal was fair, and take the record away.
import { siteUrl } from "../assets.js";
import { cardLabel, t } from "../i18n.js";
import { dealsLink, replayLink } from "../social/links.js";
import { copy } from "../social/share.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button, row, saveFile } from "../ui/widgets.js";

/** @import {GameRecord, Summary} from "../types.js" */

/**
 * @param {{record: GameRecord, summary: Summary}} source @param {number} game
 * @param {{deck: string[], seeded: boolean}} deal a record may bring a deck that is not its seed's
 */
export function openProof({ record, summary }, game, { deck, seeded }) {
  const number = (record.number ?? 1) + game - 1;
  const seed = (seeded && record.seed) || "";
  const shown = h("p", { class: "share-text" });
  /** @param {string} address */
  const copyLink = (address) => {
    shown.textContent = siteUrl(address);
    return copy(siteUrl(address), shown);
  };
  const sameDeal = dealsLink(
    { record, summary },
    { number, first: summary.results[game - 1]?.first },
  );
  const file = new Blob([`${JSON.stringify(record)}\n`], { type: "application/json" });
  openDialog(
    t("proof"),
    h("p", {}, t("proof.view")),
    h(
      "p",
      {},
      seed ? t("proof.seed", { seed, text: `${seed}:${number}:6C` }) : t("proof.own_deck"),
    ),
    h("p", { class: "share-text" }, deck.map(cardLabel).join(" ")),
    h("p", { class: "aside" }, t("proof.order")),
    row(
      button(t("proof.download"), () =>
        saveFile(file, `durak-${seed.replace("/", "-") || "game"}.json`),
      ),
      button(t("proof.replay_link"), () => copyLink(replayLink(record, game))),
      seed && button(t("proof.deal_link"), () => copyLink(sameDeal)),
    ),
    shown,
  );
}
