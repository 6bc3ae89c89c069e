// Setting up a position for two.

import { useState } from "preact/hooks";
import { sayError, t } from "../../base/i18n.js";
import { SuitSign } from "../../cards/face.jsx";
import { SUITS } from "../../cards/order.js";
import { positionLink } from "../../data/matches/links.js";
import { ask } from "../../data/python/client.js";
import { useJob } from "../../ui/follow.js";
import { Radios } from "../../ui/forms.jsx";
import { Page } from "../../ui/page.jsx";
import { go } from "../../ui/router.js";
import { Button } from "../../ui/widgets.jsx";
import {
  countOf,
  draftOf,
  fullTalon,
  hasUnbeaten,
  PILES,
  packSize,
  positionOf,
  toggled,
} from "./draft.js";
import { Check, Count, HouseRules, PilePicker, Submit } from "./fields.jsx";

/** @import {Route} from "../../base/types.js" */
/** @import {Draft, Pile} from "./draft.js" */

const WARM_UP = { trump: "H", hand: "6C 7C", opponent: "8C" };

/** It is kept with the address, for a reload and for the way back. @param {() => Draft} [fresh] */
export function useDraft(fresh = draftOf) {
  const [draft, setDraft] = useState(() => /** @type {Draft} */ (history.state?.draft ?? fresh()));
  const [pile, choose] = useState(/** @type {Pile} */ ("hand"));
  const [trouble, setTrouble] = useState("");
  /** @param {Partial<Draft>} changes */
  function change(changes) {
    setDraft({ ...draft, ...changes });
    setTrouble("");
    history.replaceState({ ...history.state, draft: { ...draft, ...changes } }, "");
  }
  return { draft, change, pile, choose, trouble, setTrouble };
}

/** @param {string} suit */
const suitLabel = (suit) => [
  <SuitSign suit={suit} />,
  <span class="unseen">{t(`suit.${suit}`)}</span>,
];

/** @param {{route: Route}} props */
export function Editor({ route: { signal } }) {
  const { draft, change, pile, choose, trouble, setTrouble } = useDraft();
  // Python loads the coach and its network while the position is being set up.
  useJob(() => ask({ do: "rank", position: WARM_UP, line: [], effort: 0 }).catch(() => {}), []);
  /** @param {number} talon */
  function setTalon(talon) {
    change({ talon, turned: talon ? draft.turned : [] });
    if (talon && !draft.turned.length) choose("turned");
  }
  async function analyse() {
    if (!draft.trump) return setTrouble(t("analysis.no_trump"));
    try {
      const { link } = await ask(
        { do: "board", position: positionOf(draft), line: [] },
        { signal },
      );
      if (link && !signal.aborted) go(positionLink(link));
    } catch (error) {
      setTrouble(sayError(error));
    }
  }
  function clear() {
    change({ ...draftOf(), rules: draft.rules });
    choose("hand");
  }
  return (
    <Page title={t("analysis")}>
      <div class="set-up">
        <Radios
          look="segments suits"
          legend={t("zone.trumps")}
          values={[...SUITS]}
          value={draft.trump}
          label={suitLabel}
          choose={(trump) => change({ trump, turned: [] })}
        />
        <PilePicker
          piles={PILES}
          pick={(card) => change(toggled(draft, pile, card))}
          {...{ draft, pile, choose }}
        />
        <div class="counts">
          <Count
            label={t("analysis.talon")}
            value={draft.talon}
            most={fullTalon(draft)}
            choose={setTalon}
          />
          <Count
            label={t("analysis.count")}
            value={countOf(draft)}
            most={packSize(draft)}
            choose={(count) => change({ count })}
          />
        </div>
        {hasUnbeaten(draft) && (
          <Check
            label={t("analysis.taking")}
            checked={draft.taking}
            onChange={() => change({ taking: !draft.taking })}
          />
        )}
        <Button look="plain" href="?view=enter">
          {t("analysis.enter_instead")}
        </Button>
        <HouseRules rules={draft.rules} choose={(rules) => change({ rules })} />
      </div>
      <Submit label={t("analysis.analyse")} trouble={trouble} onClick={analyse}>
        <Button onClick={clear}>{t("analysis.clear")}</Button>
      </Submit>
    </Page>
  );
}
