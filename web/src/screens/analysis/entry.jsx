// ?view=enter: a game with real cards, entered as it went. It is kept on the device until it is whole.

import { signal } from "@preact/signals";
import { t } from "../../base/i18n.js";
import { readLocal, writeLocal } from "../../base/local.js";
import { replayLink, reviewLink } from "../../data/matches/links.js";
import { ask } from "../../data/python/client.js";
import { newSave } from "../../data/saves/save.js";
import { addSave } from "../../data/saves/saves.js";
import { MoveButtons, Table } from "../../table/table.jsx";
import { confirmed } from "../../ui/dialog.jsx";
import { Form } from "../../ui/forms.jsx";
import { orNotify } from "../../ui/notices.js";
import { usePage } from "../../ui/page.jsx";
import { go, goBack } from "../../ui/router.js";
import { Button, IconButton } from "../../ui/widgets.jsx";
import { DealEditor } from "./deal.jsx";
import { Study } from "./study.js";
import { CardPicker, questionOf, TheirButtons } from "./unknown.jsx";

/** @import {Route} from "../../base/types.js" */
/** @import {Start} from "./study.js" */

const forget = () => writeLocal("entry", {});

/** A whole game goes into History. Part of one is only looked at. @param {Study} study */
async function review({ start, line, route: { signal } }) {
  const made = await ask({ do: "entered", ...start, line }, { signal });
  if (!made.summary.over) return go(replayLink(made.record, 1));
  const save = await addSave(newSave({ ...made, start: 0 }, "entered"));
  forget();
  return go(reviewLink(save, 1), { replace: true });
}

async function startAgain() {
  if (!(await confirmed(t("analysis.again"), t("analysis.again_text")))) return;
  forget();
  go("?view=enter", { replace: true });
}

/** @param {{study: Study, toDeal: () => unknown}} props */
function Entry({ study, toDeal }) {
  const shown = study.shown.value;
  const { line, asks, position } = shown;
  const isAsking = asks === "draw" || Boolean(position.mover);
  const isOwnTurn = !isAsking && study.driver.phase.value === "choosing";
  usePage(t("analysis.enter"), isOwnTurn ? "your-turn" : "home");
  const bar = (
    <>
      <IconButton icon="back" label={t("back")} onClick={goBack} />
      <h1 class="title">
        <b>{t("kind.entered")}</b> <small>{t("place.move", { number: line.length + 1 })}</small>
      </h1>
      <IconButton icon="close" label={t("analysis.again")} onClick={startAgain} />
    </>
  );
  const actions = (
    <>
      <IconButton
        icon="undo"
        label={t("assist.undo")}
        onClick={line.length ? study.back : toDeal}
      />
      <TheirButtons study={study} />
      <MoveButtons driver={study.driver} />
    </>
  );
  return (
    <Table
      look="review analysis"
      driver={study.driver}
      status={isAsking && questionOf(shown)}
      {...{ bar, actions }}
    >
      <section class="answers entering" aria-label={t("analysis.enter")}>
        {isAsking ? (
          <CardPicker study={study} />
        ) : asks === "nothing" ? (
          <Form action={t("analysis.review")} submit={() => review(study)} />
        ) : (
          <>
            <p class="aside">{t("analysis.own_move")}</p>
            {line.length > 1 && (
              <Button look="plain" onClick={() => orNotify(review(study))}>
                {t("analysis.review_part")}
              </Button>
            )}
          </>
        )}
      </section>
    </Table>
  );
}

/** @param {Route} route */
export async function entryScreen(route) {
  const [study, isDealing] = [signal(/** @type {Study | undefined} */ (undefined)), signal(true)];
  /** @param {Start} start @param {string[]} [line] */
  async function begin(start, line = []) {
    const begun = new Study(route, start, (shown) =>
      writeLocal("entry", { start, line: shown.line }),
    );
    await begun.show(line);
    [study.value, isDealing.value] = [begun, false];
  }
  function toDeal() {
    isDealing.value = true;
  }
  const kept = /** @type {{start?: Start, line?: string[]} | null} */ (readLocal("entry"));
  if (kept?.start) await orNotify(begin(kept.start, kept.line));
  return () =>
    study.value && !isDealing.value ? (
      <Entry study={study.value} toDeal={toDeal} />
    ) : (
      <DealEditor was={study.value?.start} begin={begin} />
    );
}
