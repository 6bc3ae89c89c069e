import { useLayoutEffect } from "preact/hooks";
import { today } from "../../base/days.js";
import { loadLanguage, t } from "../../base/i18n.js";
import { keysOf, profile } from "../../data/player/profile.js";
import { exportAll, importAll } from "../../data/saves/backup.js";
import { installer, isInstalled } from "../../data/saves/persistence.js";
import { takesPart } from "../../data/server/leaderboard.js";
import { deleteEntries, recheckSubmissions, synchronise } from "../../data/server/outbox.js";
import { hasLeaderboard } from "../../data/server/server.js";
import { confirmed } from "../../ui/dialog.jsx";
import { giveJson } from "../../ui/files.jsx";
import { Choice, FilePicker, Form, Toggle, useReport } from "../../ui/forms.jsx";
import { notify } from "../../ui/notices.js";
import { Page } from "../../ui/page.jsx";
import { Button, Folded, Panel } from "../../ui/widgets.jsx";
import { PlaySettings } from "../shared/choosers.jsx";
import { NameForm } from "../shared/nickname.jsx";

/** @import {Route} from "../../base/types.js" */

/** @param {{signal: AbortSignal}} props */
function Data({ signal }) {
  const [outcome, report] = useReport();
  /** @param {Blob} file */
  const restore = (file) =>
    report(async () => {
      const { count, keyRetired } = await importAll(file, signal);
      if (keyRetired) await recheckSubmissions();
      synchronise();
      await loadLanguage();
      notify(t("data.imported", { count }));
      return "";
    });
  const save = () =>
    report(async () => {
      const { parts, isWhole } = await exportAll();
      await giveJson(parts, `durak-${today()}.json`);
      return isWhole ? "" : t("data.partial");
    });
  const install = installer();
  useLayoutEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  return (
    <Panel title={t("data")} id="data">
      <p class="aside">
        {t("data.text")} {keysOf(profile()).length > 0 && t("data.key")}
      </p>
      {!isInstalled() && <p class="aside">{t(install ? "keep.text" : "keep.move")}</p>}
      <div class="row">
        <Button onClick={save}>{t("data.export")}</Button>
        <FilePicker label={t("data.import")} use={restore} />
        {install && <Button onClick={install}>{t("keep.install")}</Button>}
      </div>
      {outcome}
      <Folded title={t("data.paste")}>
        <Form action={t("data.use_text")} submit={({ text = "" }) => restore(new Blob([text]))}>
          <textarea name="text" rows={3} aria-label={t("data.paste")} />
        </Form>
      </Folded>
    </Panel>
  );
}

function Nickname() {
  const [outcome, report] = useReport();
  async function erase() {
    if (await confirmed(t("board.delete"), t("board.delete_text")))
      await report(() => deleteEntries().then(() => t("board.deleted")));
  }
  const renamed = () => notify(t(profile().name ? "board.renamed" : "nickname.cleared"));
  return (
    <Panel title={t("nickname")}>
      <p class="aside">{t(hasLeaderboard ? "nickname.text_board" : "nickname.text")}</p>
      <NameForm
        key={profile().retired.length}
        action={t("nickname.save")}
        onNamed={renamed}
        optional={!takesPart()}
      />
      {hasLeaderboard && keysOf(profile()).length > 0 && (
        <Button onClick={erase}>{t("board.delete")}</Button>
      )}
      {outcome}
    </Panel>
  );
}

/** @param {string} name */
const swatches = (name) => (
  <Choice
    name={name}
    look="faces"
    label={(value) => [
      <span class={`swatch ${name}`} {...{ [`data-${name}`]: value }} />,
      t(`${name}.${value}`),
    ]}
  />
);

/** @param {Route} route */
export async function settingsScreen({ signal }) {
  synchronise();
  return () => (
    <Page title={t("settings")} wide>
      <Panel title={t("settings.play")}>
        <Choice name="language" label={(code) => ASSETS.languages[code] ?? t("language.auto")} />
        <PlaySettings automatic />
        <Toggle name="shortcuts" />
      </Panel>
      <Panel title={t("settings.look")}>
        <Choice name="theme" />
        {swatches("cloth")}
        {swatches("back")}
        {["fourColours", "highContrast", "cyrillic"].map((name) => (
          <Toggle name={name} />
        ))}
        <Choice name="textSize" label={(size) => `${size}%`} />
      </Panel>
      <Nickname />
      <Data signal={signal} />
      <Button look="plain" href="credits.txt">
        {t("credits")}
      </Button>
    </Page>
  );
}
