import { today } from "../days.js";
import { loadLanguage, say, t } from "../i18n.js";
import { messageOf } from "../problem.js";
import { render } from "../router.js";
import { deleteEntries, hasLeaderboard } from "../social/leaderboard.js";
import { nameForm } from "../social/standing.js";
import { exportAll, importAll } from "../storage/backup.js";
import { profile } from "../storage/profile.js";
import { confirmed } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notify, report } from "../ui/notices.js";
import { choice, toggle } from "../ui/options.js";
import { button, filePicker, panel, row, saveFile, showPage } from "../ui/widgets.js";

async function switchLanguage() {
  await loadLanguage().catch((error) => notify(say(messageOf(error))));
  await render();
  /** @type {HTMLElement | null} */ (document.querySelector("input:checked"))?.focus();
}

function dataPanel() {
  const outcome = h("p", { role: "status" });
  /** @param {File} file */
  const restore = (file) =>
    report(outcome, async () => {
      const count = await importAll(file);
      await loadLanguage();
      await render();
      notify(t("data.imported", { count }));
      return "";
    });
  const save = async () => saveFile(await exportAll(), `durak-${today()}.json`);
  const buttons = row(button(t("data.export"), save), filePicker(t("data.import"), restore));
  return panel(t("data"), h("p", { class: "aside" }, t("data.text")), buttons, outcome);
}

function boardPanel() {
  const outcome = h("p", { role: "status" });
  async function erase() {
    if (!(await confirmed(t("board.delete"), t("board.delete_text")))) return;
    await report(outcome, () => deleteEntries().then(() => t("board.deleted")));
  }
  const rename = nameForm(t("board.rename"), () => notify(t("board.renamed")));
  return panel(t("board"), rename, button(t("board.delete"), erase), outcome);
}

/** @param {import("../types.js").Visit} visit */
export function settingsView(visit) {
  /** @param {string[]} names */
  const toggles = (...names) => names.map((name) => toggle(name, t(`setting.${name}`)));
  showPage(
    visit,
    t("settings"),
    h("div", { class: "panel" }, choice("language", switchLanguage)),
    panel(
      t("settings.play"),
      choice("speed"),
      choice("sort"),
      ...toggles("sound", "vibration", "shortcuts"),
    ),
    panel(
      t("settings.look"),
      ...toggles("fourColours", "highContrast", "cyrillic"),
      choice("textSize"),
    ),
    dataPanel(),
    hasLeaderboard && profile() && boardPanel(),
    h("a", { class: "button plain", href: "credits.txt" }, t("credits")),
  );
}
