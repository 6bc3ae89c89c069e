import { today } from "../base/days.js";
import { messageOf } from "../base/errors.js";
import { loadLanguage, say, t } from "../base/i18n.js";
import { takesPart } from "../social/leaderboard.js";
import { nameForm } from "../social/nickname.js";
import { deleteEntries, outbox, recheckSubmissions, synchronise } from "../social/outbox.js";
import { hasLeaderboard } from "../social/server.js";
import { exportAll, importAll } from "../storage/backup.js";
import { keysOf, profile } from "../storage/profile.js";
import { confirmed } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { giveJson } from "../ui/files.js";
import { notify, report } from "../ui/notices.js";
import { choice, toggle } from "../ui/options.js";
import { render } from "../ui/router.js";
import { button, filePicker, panel, row, showPage } from "../ui/widgets.js";

async function switchLanguage() {
  await loadLanguage().catch((error) => notify(say(messageOf(error))));
  await render();
  /** @type {HTMLElement | null} */ (document.querySelector("input:checked"))?.focus();
}

/** @param {AbortSignal} signal */
function dataPanel(signal) {
  const outcome = h("p", { role: "status" });
  const exported = h("div", { class: "stack" });
  /** @param {Blob} file */
  const restore = (file) =>
    report(outcome, async () => {
      const { count, keyRetired } = await importAll(file, signal);
      if (keyRetired) await recheckSubmissions();
      synchronise();
      await loadLanguage();
      await render();
      notify(t("data.imported", { count }));
      return "";
    });
  const save = async () => giveJson(await exportAll(), `durak-${today()}.json`, exported);
  const text = h("textarea", { rows: 3, "aria-label": t("data.paste") });
  const pasting = h(
    "details",
    { class: "house" },
    h("summary", {}, t("data.paste")),
    h(
      "div",
      { class: "stack" },
      text,
      button(t("data.use_text"), () => restore(new Blob([text.value]))),
    ),
  );
  const buttons = row(button(t("data.export"), save), filePicker(t("data.import"), restore));
  const about = h("p", { class: "aside" }, t("data.text"));
  const section = panel(t("data"), about, buttons, outcome, exported, pasting);
  section.id = "data";
  return section;
}

/** @param {AbortSignal} signal */
function nicknamePanel(signal) {
  const outcome = h("p", { role: "status", tabindex: -1 });
  const controls = h("div", { class: "stack" });
  async function erase() {
    if (!(await confirmed(t("board.delete"), t("board.delete_text")))) return;
    outcome.focus();
    await report(outcome, () => deleteEntries().then(() => t("board.deleted")));
  }
  function draw() {
    const renamed = () => notify(t(profile().name ? "board.renamed" : "nickname.cleared"));
    fill(
      controls,
      nameForm(t("nickname.save"), renamed, { optional: !takesPart() }),
      hasLeaderboard && keysOf(profile()).length > 0 && button(t("board.delete"), erase),
    );
  }
  outbox.addEventListener("deleted", draw, { signal });
  draw();
  const about = t(hasLeaderboard ? "nickname.text_board" : "nickname.text");
  return panel(t("nickname"), h("p", { class: "aside" }, about), controls, outcome);
}

/** @param {import("../base/types.js").Route} route */
export function settingsView(route) {
  /** @param {string[]} names */
  const toggles = (...names) => names.map((name) => toggle(name, t(`setting.${name}`)));
  showPage(
    route,
    t("settings"),
    h("div", { class: "panel" }, choice("language", switchLanguage)),
    panel(
      t("settings.play"),
      choice("speed"),
      choice("sort"),
      ...toggles("autoTake", "autoEnding", "talk", "sound", "vibration", "shortcuts"),
    ),
    panel(
      t("settings.look"),
      choice("theme"),
      ...toggles("fourColours", "highContrast", "cyrillic"),
      choice("textSize"),
    ),
    nicknamePanel(route.signal),
    dataPanel(route.signal),
    h("a", { class: "button plain", href: "credits.txt" }, t("credits")),
  );
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  synchronise();
}
