import "./first.js";

export { boardScreen } from "../../screens/daily/board.jsx";
export { calendarScreen } from "../../screens/daily/calendar.jsx";
export { invitationScreen } from "../../screens/daily/invitation.jsx";
export { setupScreen } from "../../screens/home/setup.jsx";
export { learnScreen } from "../../screens/learn/learn.jsx";
export { rulesScreen } from "../../screens/learn/rules.jsx";
export { historyScreen } from "../../screens/you/history.jsx";
export { settingsScreen } from "../../screens/you/settings.jsx";
export { statsScreen } from "../../screens/you/stats.jsx";
export { youScreen } from "../../screens/you/you.jsx";
