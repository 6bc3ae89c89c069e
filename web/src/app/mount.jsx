// Shows the screen that the address names, and does for it what every screen needs: its title, its
// first focus, `<body data-state>`, and a guard against the second half of a double tap.

import { computed, effect, signal } from "@preact/signals";
import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { t } from "../base/i18n.js";
import { python } from "../data/python/client.js";
import { Loading, PythonFailure } from "../screens/shared/loading.jsx";
import { closeDialogs } from "../ui/dialog.jsx";
import { ErrorPage, pageShown, pagesOpened } from "../ui/page.jsx";
import { ignoreEcho } from "../ui/press.js";
import { startRouter } from "../ui/router.js";
import { routeFor } from "./routes.js";

/** @import {Route} from "../base/types.js" */

const PROMPT = 150; // a wait that is over by then should not flash
const root = /** @type {HTMLElement} */ (document.getElementById("view"));
const opening = signal(true);
const needsPython = signal(true);
const failure = computed(() => needsPython.value && python.failure.value);
let leaving = new AbortController();

/** @param {{View: import("preact").ComponentType, fail: Route["fail"]}} props */
function Guarded({ View, fail }) {
  const [error] = useErrorBoundary((error) => queueMicrotask(() => fail(error)));
  return !error && <View />;
}

async function open() {
  leaving.abort();
  const visit = new AbortController();
  leaving = visit;
  const params = new URLSearchParams(location.search);
  const entry = routeFor(params);
  /** @param {import("preact").ComponentType} View */
  function show(View) {
    clearTimeout(waiting);
    if (visit.signal.aborted) return;
    render(<Guarded key={{}} View={View} fail={fail} />, root);
    opening.value = false;
  }
  /** @param {unknown} error */
  function fail(error) {
    show(() => <ErrorPage error={error} />);
    visit.abort();
  }
  closeDialogs();
  opening.value = true;
  needsPython.value = !entry.withoutPython;
  const waiting = setTimeout(() => show(Loading), PROMPT);
  await entry.open({ params, signal: visit.signal, fail }).then((View) => View && show(View), fail);
}

export function mount() {
  effect(() => {
    const { title, state } = pageShown.value;
    document.title = title ? `${title} · ${t("title")}` : t("title");
    document.body.dataset.state = failure.value ? "error" : opening.value ? "loading" : state;
  });
  effect(() => {
    document.body.dataset.engine = python.ready.value ? "ready" : "loading";
  });
  effect(() => {
    pagesOpened.follow();
    if (document.activeElement === document.body)
      root.querySelector("h1")?.focus({ preventScroll: true });
  });
  new MutationObserver((records) => {
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node instanceof Element) ignoreEcho(node);
  }).observe(document.body, { childList: true, subtree: true });
  const Banner = () => failure.value && <PythonFailure failure={failure.value} />;
  render(<Banner />, document.body.appendChild(document.createElement("div")));
  return startRouter(open);
}
