import "./first.js";

export { circleScreen, joinScreen } from "../../screens/friends/circle.jsx";
export { friendsScreen } from "../../screens/friends/start.jsx";
export { tableScreen } from "../../screens/friends/table.jsx";
