// Playing on from the board against the computer.

import { signal } from "@preact/signals";
import { LADDER } from "../../../generated/constants.js";
import { t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { Portrait } from "../../cards/portrait.jsx";
import { resume } from "../../data/matches/resume.js";
import { chosenLevel } from "../../data/matches/tables.js";
import { ask } from "../../data/python/client.js";
import { newSave, randomHex } from "../../data/saves/save.js";
import { addSave } from "../../data/saves/saves.js";
import { openDialog } from "../../ui/dialog.jsx";
import { Form, Radios } from "../../ui/forms.jsx";

/** @import {Study} from "./study.js" */

/** @param {Study} study */
export function openPlayOn({ start, line, route }) {
  const level = signal(chosenLevel());
  async function begin() {
    const choice = { level: level.value, seed: randomHex(8) };
    const reply = await ask({ do: "play_on", ...start, line, ...choice }, { signal: route.signal });
    if (!route.signal.aborted) await resume(await addSave(newSave(reply, "play_on")));
  }
  openDialog(t("analysis.play_on"), () => (
    <Form action={t("analysis.begin")} submit={begin}>
      <Radios
        look="faces"
        legend={t("ladder")}
        values={LADDER.map((rung) => rung.level)}
        value={level.value}
        label={(one) => [<Portrait of={one} />, opponentName(one)]}
        choose={(one) => {
          level.value = one;
        }}
      />
      <p class="aside">
        {t("analysis.unrated")} {(start.position || start.record?.guessed) && t("analysis.dealt")}
      </p>
    </Form>
  ));
}
