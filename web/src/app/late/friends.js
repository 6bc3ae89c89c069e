import "./first.js";

export { circleScreen, joinScreen } from "../../screens/friends/circle.jsx";
export { resumeWatching } from "../../screens/friends/elsewhere.js";
export { catchUp } from "../../screens/friends/history.js";
export { friendsScreen } from "../../screens/friends/start.jsx";
export { tableScreen } from "../../screens/friends/table.jsx";
