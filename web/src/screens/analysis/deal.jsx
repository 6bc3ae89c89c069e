// The deal of a game with real cards, as its player saw it.

import { useState } from "preact/hooks";
import { sayError, t } from "../../base/i18n.js";
import { Radios } from "../../ui/forms.jsx";
import { Page } from "../../ui/page.jsx";
import { draftOf, fullTalon, positionOf, toggled, USUAL_HAND } from "./draft.js";
import { useDraft } from "./editor.jsx";
import { HouseRules, PilePicker, Submit } from "./fields.jsx";

/** @import {Start} from "./study.js" */

/** @param {{was?: Start, begin: (start: Start) => Promise<unknown>}} props `was` is a deal to correct */
export function DealEditor({ was, begin }) {
  const { draft, change, pile, choose, trouble, setTrouble } = useDraft(() =>
    draftOf(was?.position),
  );
  const [first, setFirst] = useState(was?.first ?? 0);
  /** @param {string} card */
  function pick(card) {
    const next = toggled(draft, pile, card);
    change(next);
    if (next.hand.length === USUAL_HAND && !next.turned.length) choose("turned");
  }
  function submit() {
    const count = draft.hand.length;
    if (count !== USUAL_HAND || !draft.turned.length)
      return setTrouble(t("error.deal_size", { count }));
    const position = positionOf({ ...draft, talon: fullTalon(draft) });
    begin({ position, first }).catch((error) => setTrouble(sayError(error)));
  }
  return (
    <Page title={t("analysis.enter")}>
      <div class="set-up">
        <p class="aside">{t("analysis.enter_text")}</p>
        <PilePicker piles={["hand", "turned"]} {...{ draft, pile, choose, pick }} />
        <Radios
          legend={t("analysis.first")}
          values={["0", "1"]}
          value={`${first}`}
          label={(seat) => t(seat === "0" ? "you" : "opponent.other")}
          choose={(seat) => setFirst(Number(seat))}
        />
        <HouseRules rules={draft.rules} choose={(rules) => change({ rules })} />
      </div>
      <Submit label={t("continue")} trouble={trouble} onClick={submit} />
    </Page>
  );
}
