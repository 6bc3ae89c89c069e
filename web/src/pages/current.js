import { otherTabs } from "../storage/saves.js";
import { render } from "../ui/router.js";
import { everyFewSeconds, onAnotherDay } from "../ui/timer.js";

/** @import {View} from "../ui/router.js" */

/** A view that is drawn afresh on another day, or when another tab has played. @param {View} view @returns {View} */
export const keptCurrent = (view) => (route) => {
  const { signal } = route;
  let stale = false;
  const outdate = () => {
    stale = true;
  };
  otherTabs.addEventListener("message", outdate, { signal });
  onAnotherDay(signal, outdate);
  everyFewSeconds(signal, () => stale && !document.querySelector("dialog") && render());
  return view(route);
};
