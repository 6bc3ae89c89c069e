// A game, move by move, with every hand face up.

import { messageOf, UserError } from "../base/errors.js";
import { moveLabel, say, t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { analyse, tryAgain } from "../coach/analysis.js";
import { percent } from "../coach/luck.js";
import { isCoached } from "../matches/labels.js";
import { linkedRecord } from "../matches/links.js";
import { barTitle } from "../play/bar.js";
import { paceOf } from "../play/pace.js";
import { ask } from "../python/client.js";
import { whileLoading } from "../python/waiting.js";
import { dealsAreSecret } from "../storage/ranked.js";
import { loadSave } from "../storage/saves.js";
import { describeEvents } from "../table/speech.js";
import { Table } from "../table/table.js";
import { fill, h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { ignoreEcho } from "../ui/press.js";
import { go, goBack } from "../ui/router.js";
import { setState } from "../ui/state.js";
import { button, iconButton } from "../ui/widgets.js";
import { Graph } from "./graph.js";
import { openProof } from "./proof.js";

/** @import {GameRecord, Note, Position, Summary, Verdict, Route} from "../base/types.js" */

const RESULTS = { won: 1, drawn: 0.5, lost: 0 };

/** @param {AbortSignal} signal */
async function recordInLink(signal) {
  const cut = new UserError({ key: "error.cut_link" });
  const file = linkedRecord(location.hash);
  if (!file) throw cut;
  const source = await ask({ do: "read_record", file }, { signal }).catch((error) => {
    throw messageOf(error).key === "error.not_json" ? cut : error;
  });
  if (source.warning) notify(say(source.warning));
  return source;
}

/** @param {Route} route @returns {Promise<{record: GameRecord, summary: Summary, start?: number}>} */
async function sourceOf({ params, signal }) {
  const id = params.get("id");
  const source = await (id ? loadSave(id) : recordInLink(signal));
  if (!source) throw new UserError({ key: "error.no_record" });
  const { date, results } = source.summary;
  if (await dealsAreSecret(date)) throw new UserError({ key: "error.face_up" });
  // One's own game is not shown face up while it is being played.
  if (id && Number(params.get("game") ?? 1) > results.length)
    throw new UserError({ key: "error.no_record" });
  const games = id ? source.record.games.slice(0, results.length) : source.record.games;
  return { ...source, record: { ...source.record, games } };
}

/** @param {Verdict} verdict @param {Position} frame */
function comment({ played, best, before, after, exact, grade, reason }, frame) {
  const value = (/** @type {number} */ chance) =>
    exact ? t(`exact.${2 * chance}`) : percent(chance);
  const change = grade === "best" ? value(after) : `${value(before)} → ${value(after)}`;
  const better = grade !== "best" && t("review.better", { move: moveLabel(best, frame) });
  return [
    h("b", { class: `grade ${grade}` }, t(`grade.${grade}`)),
    ` ${moveLabel(played, frame)} · ${change}${exact ? ` (${t("exact")})` : ""}`,
    better && h("span", {}, ` ${better} ${reason ? say(reason) : ""}`),
  ];
}

/** @param {Route} route */
export async function reviewView(route) {
  const { root, signal, params } = route;
  const source = await whileLoading(route, sourceOf(route));
  const game = Number(params.get("game") ?? 1);
  const { frames, ...deal } = await ask({ do: "frames", record: source.record, game }, { signal });

  const graph = new Graph(frames.length - 1, (to) => seek(to));
  const sortBy = () => settings.sort;
  const table = new Table({ playable: false, signal, sortBy, panel: graph.root });
  const progress = h("progress", { class: "loading", value: 0, "aria-label": t("coach.working") });
  const title = h("div", { class: "scores" });
  const retry = button(
    t("review.retry"),
    () => ply < frames.length - 1 && tryAgain(source, game, ply, "retry", signal),
  );
  /** @type {Note[]} */
  let notes = [];
  let [ply, steered] = [game === 1 ? (source.start ?? 0) : 0, false];

  /** @param {number} to */
  function show(to) {
    const frame = frames[to];
    if (!frame) return;
    table.draw(frame, { pace: to === ply + 1 ? paceOf(params) : 0 });
    ply = to;
    const verdict = notes.find((note) => note.ply === ply)?.verdict;
    const last = ply === frames.length - 1;
    const plain = last ? table.say(frame.status) : ply ? describeEvents(frame) : t("review.deal");
    table.tell(verdict ? comment(verdict, frame) : plain);
    table.mark(verdict?.played ?? "", "chosen");
    table.mark(verdict?.best ?? "", "hint");
    retry.setAttribute("aria-disabled", String(last));
    graph.point(ply);
  }

  /** @param {number} to */
  function seek(to) {
    steered = true;
    show(to);
  }

  function drawTitle() {
    const count = source.record.games.length;
    const options = Array.from({ length: count }, (_, index) =>
      h(
        "option",
        { value: index + 1, selected: index + 1 === game },
        t("place.game", { number: index + 1 }),
      ),
    );
    const picker = h("select", { "aria-label": t("review.game") }, ...options);
    picker.addEventListener("change", () => {
      params.set("game", picker.value);
      go(`?${params}${location.hash}`, { replace: true });
    });
    fill(title, barTitle(t("review"), []), count > 1 && picker);
  }

  drawTitle();
  const proof = iconButton("proof", t("proof"), () => openProof(source, game, deal));
  table.bar.append(iconButton("back", t("back"), goBack), title, proof, progress);
  table.actions.append(
    iconButton("back", t("review.previous"), () => seek(ply - 1)),
    retry,
    iconButton("forward", t("review.next"), () => seek(ply + 1)),
  );
  root.replaceChildren(table.root);
  document.title = `${t("review")} · ${t("title")}`;
  show(ply);
  ignoreEcho(root);
  graph.slider.focus();
  setState("home");

  table.root.classList.toggle("ungraded", !isCoached(source));
  progress.hidden = !isCoached(source);
  if (!isCoached(source)) return;
  const digest = await analyse(source, game, signal, (found, done) => {
    [notes, progress.value] = [found, done];
    graph.draw(notes);
    if (notes.at(-1)?.ply === ply) show(ply);
  });
  if (!digest) return;
  const outcome = source.summary.results[game - 1]?.outcome;
  graph.draw(notes, outcome && RESULTS[outcome]);
  progress.hidden = true;
  const accuracy =
    digest.accuracy === null ? "" : t("share.accuracy", { percent: Math.round(digest.accuracy) });
  title.querySelector("p")?.replaceChildren(accuracy);
  if (digest.reviewed) notify(t("review.cut", { count: digest.reviewed }));
  if (!steered) show(Math.max(ply, digest.turningPoint));
}
