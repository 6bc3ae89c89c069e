// What came of checking a round with friends against what this device saw of it.

import { useState } from "preact/hooks";
import { t } from "../../base/i18n.js";
import { ask, python } from "../../data/python/client.js";
import { amendSave, loadSave } from "../../data/saves/saves.js";
import { useJob } from "../../ui/follow.js";
import { Icon } from "../../ui/icons.jsx";

/** @import {Save} from "../../base/types.js" */

/** @param {string} id @param {AbortSignal} signal */
async function check(id, signal) {
  const { record, evidence } = (await loadSave(id)) ?? {};
  if (!record || !evidence) return;
  const { fairness } = await ask({ do: "check_deal", record, ...evidence }, { signal });
  await amendSave(id, { fairness, evidence: undefined });
}

/** It makes the check, if that is still to be done. @param {{save: Partial<Pick<Save, "id" | "evidence" | "fairness">>}} props */
export function Fairness({ save: { id = "", evidence, fairness } }) {
  const [failed, setFailed] = useState(false);
  useJob((signal) => evidence && check(id, signal).catch(() => setFailed(true)), [id, !evidence]);
  if (!fairness && !evidence) return null;
  return (
    <p
      class="aside fairness"
      data-fairness={fairness}
      role={fairness === "changed" ? "alert" : undefined}
    >
      <Icon name={fairness && fairness !== "changed" ? "proof" : "info"} />{" "}
      {t(`deal.${fairness ?? (failed || python.failure.value ? "unchecked" : "checking")}`)}
    </p>
  );
}
