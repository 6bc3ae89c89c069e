// The pages behind the home screen. They are bundled apart, so that home and the table start sooner.
export { archiveView } from "./archive.js";
export { boardView } from "./board.js";
export { historyView } from "./history.js";
export { rulesView } from "./rules.js";
export { settingsView } from "./settings.js";
export { setupView } from "./setup.js";
export { statsView } from "./stats.js";
