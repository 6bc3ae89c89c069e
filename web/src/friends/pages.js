export { circleView } from "./circle.js";
export { friendsView } from "./start.js";
export { tableView } from "./table.js";
