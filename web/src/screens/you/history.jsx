// Past matches, and opening a record from a file.

import { signal } from "@preact/signals";
import { MAX_RECORD_BYTES } from "../../../generated/constants.js";
import { base64Of } from "../../base/assets.js";
import { UserError } from "../../base/errors.js";
import { say, t, timeLabel } from "../../base/i18n.js";
import { Emblem } from "../../cards/emblems.jsx";
import { opponentsLabel, scoreOf, tagsOf, titleOf } from "../../data/matches/labels.js";
import { replayLink, reviewLink } from "../../data/matches/links.js";
import { resume } from "../../data/matches/resume.js";
import { ask } from "../../data/python/client.js";
import { inProgress, isLiveAttempt } from "../../data/saves/save.js";
import { listSaves } from "../../data/saves/saves.js";
import { follow } from "../../ui/follow.js";
import { FilePicker, useReport } from "../../ui/forms.jsx";
import { Icon } from "../../ui/icons.jsx";
import { notify } from "../../ui/notices.js";
import { Page } from "../../ui/page.jsx";
import { go } from "../../ui/router.js";
import { Button, Panel } from "../../ui/widgets.jsx";
import { Fairness } from "../shared/fairness.jsx";
import { isForTheBoard, Submission } from "../shared/submission.jsx";

/** @import {Brief, Route} from "../../base/types.js" */

const AT_A_TIME = 30;

/** @param {{save: Brief}} props */
function Entry({ save }) {
  // The line below says how far it has got towards being ranked.
  const tags = isForTheBoard(save) ? [opponentsLabel(save.summary)] : tagsOf(save);
  const facts = [
    timeLabel(save.updated),
    ...tags,
    save.abandoned ? t("tag.abandoned") : scoreOf(save),
  ];
  const games = (isLiveAttempt(save) ? [] : save.summary.results).map((result, at) => {
    const [{ outcome }, isOwn] = [result, !result.standIns?.[0]];
    const label = `${t("review")}: ${t("place.game", { number: at + 1 })}, ${t(isOwn ? `outcome.${outcome}` : "result.played_for_you")}`;
    return (
      <a class="round" href={reviewLink(save, at + 1)} aria-label={label} title={label}>
        {isOwn ? <Emblem outcome={outcome} /> : <Icon name="progress" />}
      </a>
    );
  });
  return (
    <Panel title={titleOf(save)}>
      <p class="aside">{facts.filter(Boolean).join(" · ")}</p>
      <Submission save={save} />
      <Fairness save={save} />
      <div class="row">
        {games}
        {!save.abandoned && (
          <Button onClick={() => resume(save)}>
            {t(inProgress(save) ? "continue" : "result")}
          </Button>
        )}
      </div>
    </Panel>
  );
}

/** @param {File} file @param {AbortSignal} signal */
async function openRecord(file, signal) {
  if (file.size > MAX_RECORD_BYTES)
    throw new UserError({ key: "error.too_big", limit: MAX_RECORD_BYTES });
  const { record, warning } = await ask(
    { do: "read_record", file: await base64Of(file) },
    { signal },
  );
  if (warning) notify(say(warning));
  go(replayLink(record, 1));
  return "";
}

/** @param {Route} route */
export async function historyScreen(route) {
  const wanted = signal(AT_A_TIME);
  const saves = await follow(route, () => listSaves("kept", { count: wanted.value + 1 }));
  function showMore() {
    /** @type {HTMLElement | null} */ (
      document.querySelector(".panel:last-of-type .row > :last-child")
    )?.focus();
    wanted.value += AT_A_TIME;
  }
  return function History() {
    const [outcome, report] = useReport();
    return (
      <Page title={t("history")} wide>
        <p class="aside">{t(saves.value.length ? "history.text" : "history.none")}</p>
        {saves.value.slice(0, wanted.value).map((save) => (
          <Entry key={save.id} save={save} />
        ))}
        <div class="row">
          {saves.value.length > wanted.value && (
            <Button onClick={showMore}>{t("history.more")}</Button>
          )}
          <FilePicker
            label={t("history.open")}
            use={(file) => report(() => openRecord(file, route.signal))}
          />
        </div>
        {outcome}
      </Page>
    );
  };
}
