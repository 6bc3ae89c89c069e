// What lets a player check that a deal was fair, and take the record away.
import { RANKS } from "../../generated/constants.js";
import { sharedUrl } from "../base/assets.js";
import { cardLabel, t } from "../base/i18n.js";
import { dealsLink, replayLink } from "../matches/links.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { copy, giveJson } from "../ui/files.js";
import { button, row } from "../ui/widgets.js";

/** @import {Frames, Recorded} from "../base/types.js" */

/**
 * @param {Recorded} source @param {number} game
 * @param {Frames} deal a record may bring a deck that is not its seed's
 */
export function openProof({ record, summary }, game, { deck, seeded }) {
  const number = (record.number ?? 1) + game - 1;
  const seed = (seeded && record.seed) || "";
  const ranks = RANKS.slice(-deck.length / 4);
  const shown = h("p", { class: "share-text" });
  /** @param {string} address */
  const copyLink = (address) => {
    shown.textContent = sharedUrl(address);
    return copy(sharedUrl(address), shown);
  };
  const sameDeal = dealsLink(
    { record, summary },
    { number, first: summary.results[game - 1]?.first },
  );
  const file = h("div", { class: "stack" });
  openDialog(
    t("proof"),
    h("p", {}, t("proof.view")),
    h(
      "p",
      {},
      seed
        ? t("proof.seed", {
            seed,
            text: `${seed}:${number}:${ranks[0]}C`,
            count: deck.length - 1,
            ranks,
          })
        : t("proof.own_deck"),
    ),
    h("p", { class: "share-text" }, deck.map(cardLabel).join(" ")),
    h("p", { class: "aside" }, t("proof.order")),
    row(
      button(t("proof.download"), () =>
        giveJson(
          `${JSON.stringify(record)}\n`,
          `durak-${seed.replace("/", "-") || "game"}.json`,
          file,
        ),
      ),
      button(t("proof.replay_link"), () => copyLink(replayLink(record, game))),
      seed && button(t("proof.deal_link"), () => copyLink(sameDeal)),
    ),
    shown,
    file,
  );
}
