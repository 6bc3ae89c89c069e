// A game, move by move, with every hand face up.

import { moveLabel, t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { analyse, tryAgain } from "../coach/analysis.js";
import { explain } from "../coach/reasons.js";
import { query } from "../matches/links.js";
import { barTitle } from "../play/bar.js";
import { paceOf } from "../play/pace.js";
import { ask } from "../python/client.js";
import { whileLoading } from "../python/waiting.js";
import { describeEvents } from "../table/speech.js";
import { Table } from "../table/table.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, set } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { ignoreEcho } from "../ui/press.js";
import { go, goBack } from "../ui/router.js";
import { setState } from "../ui/state.js";
import { button, iconButton, row } from "../ui/widgets.js";
import { comment } from "./comment.js";
import { Graph } from "./graph.js";
import { MoveList } from "./move-list.js";
import { openProof } from "./proof.js";
import { sourceOf } from "./source.js";

/** @import {Frames, Note, Position, Route} from "../base/types.js" */
/** @import {Source} from "./source.js" */

const RESULTS = { won: 1, drawn: 0.5, lost: 0 };

class Review {
  /** @type {Note[]} */
  #notes = [];
  #steered = false;

  /** @param {Route} route @param {Source} source @param {number} game @param {Frames} played */
  constructor(route, source, game, played) {
    this.route = route;
    this.source = source;
    this.game = game;
    this.played = played;
    this.ply = game === 1 ? (source.start ?? 0) : 0;
    const seek = (/** @type {number} */ to) => this.#seek(to);
    this.graph = new Graph(played.moves.length, seek);
    this.moves = new MoveList(played.frames, played.moves, seek);
    this.table = new Table({
      playable: false,
      signal: route.signal,
      sortBy: () => settings.sort,
      panel: this.graph.root,
    });
    this.progress = h("progress", { class: "loading", value: 0, "aria-label": t("coach.working") });
    this.title = barTitle(t("review"), []);
    this.faults = [-1, 1].map((way) =>
      iconButton(
        way < 0 ? "first" : "last",
        t(way < 0 ? "review.previous_fault" : "review.next_fault"),
        () => seek(this.#faultFrom(way)),
      ),
    );
    this.retry = button(
      t("review.retry"),
      () =>
        this.ply < played.moves.length && tryAgain(source, game, this.ply, "retry", route.signal),
    );
    this.table.root.append(this.moves.root);
    this.table.bar.append(
      iconButton("back", t("back"), goBack),
      h("div", { class: "scores" }, this.title, this.#picker()),
      iconButton("menu", t("review.moves"), () => this.#openMoves()),
      iconButton("proof", t("proof"), () => openProof(source, game, played)),
      this.progress,
    );
    const [earlier, later] = [-1, 1].map((way) =>
      iconButton(way < 0 ? "back" : "forward", t(way < 0 ? "review.previous" : "review.next"), () =>
        seek(this.ply + way),
      ),
    );
    fill(this.table.actions, this.faults[0], earlier, this.retry, later, this.faults[1]);
    route.root.replaceChildren(this.table.root);
    this.#show(this.ply);
  }

  #picker() {
    const options = this.source.record.games.map((_, at) =>
      h(
        "option",
        { value: at + 1, selected: at + 1 === this.game },
        t("place.game", { number: at + 1 }),
      ),
    );
    const picker = h("select", { "aria-label": t("review.game") }, ...options);
    picker.addEventListener("change", () => {
      this.route.params.set("game", picker.value);
      go(`?${this.route.params}${location.hash}`, { replace: true });
    });
    return options.length > 1 && picker;
  }

  /** The nearest fault that way, or -1. @param {number} way */
  #faultFrom(way) {
    const plies = this.#notes.filter(({ habit, ply }) => habit && way * (ply - this.ply) > 0);
    return plies.at(way < 0 ? -1 : 0)?.ply ?? -1;
  }

  /** @param {Record<string, string | number>} fields */
  #practise(fields) {
    const id = this.route.params.get("id");
    go(query({ view: "practice", id, game: this.game, ...fields }) + location.hash);
  }

  #findBetter() {
    const ply = this.#notes.find(({ habit }) => habit)?.ply;
    const start = () => this.#practise({ ply: ply ?? 0, set: "game" });
    return ply !== undefined && button(t("practice.start"), start, { class: "button gold" });
  }

  #openMoves() {
    const list = new MoveList(this.played.frames, this.played.moves, (to) => {
      dialog.close();
      this.#seek(to);
    });
    list.grade(this.#notes);
    const dialog = openDialog(t("review.moves"), row(this.#findBetter()), list.legend, list.list);
    list.point(this.ply);
  }

  /** @param {number} to */
  #seek(to) {
    this.#steered = true;
    this.#show(to);
  }

  /** @param {number} ply */
  #show(ply) {
    const frame = this.played.frames[ply];
    if (!frame) return;
    this.table.draw(frame, { pace: ply === this.ply + 1 ? paceOf(this.route.params) : 0 });
    this.ply = ply;
    this.#tell(frame);
    set(this.retry, { "aria-disabled": String(ply === this.played.moves.length) });
    this.graph.point(ply);
    this.moves.point(ply);
    this.#enableFaults();
  }

  #enableFaults() {
    for (const [at, control] of this.faults.entries()) {
      set(control, { "aria-disabled": String(this.#faultFrom(at ? 1 : -1) < 0) });
    }
  }

  /** @param {Position} frame */
  #tell(frame) {
    const { table, ply } = this;
    const verdict = this.#notes.find((note) => note.ply === ply)?.verdict;
    /** @param {string} label @param {() => unknown} action */
    const link = (label, action) => button(t(label), action, { class: "button plain" });
    if (verdict) {
      const line =
        verdict.exact && link("review.line", () => this.#practise({ ply, move: verdict.best }));
      const others = link("review.what_if", () => this.#practise({ ply }));
      const [grade, figures, why] = comment(verdict, frame);
      const unsure =
        why && this.played.unsure && !verdict.exact && h("span", {}, t("coach.unsure"));
      table.tell([grade, figures, line, others, why, unsure]);
      if (verdict.reason) table.mark(verdict.played, "chosen");
      table.mark(verdict.reason ? verdict.best : verdict.played, "hint");
    } else if (frame.mover === null) table.tell(table.say(frame.status));
    else {
      const why = frame.mover > 0 && link("review.why", () => this.#explain(frame));
      table.tell([ply ? describeEvents(frame) : t("review.deal"), h("span", {}, why)]);
    }
  }

  /** The move that another seat is about to make. @param {Position} frame */
  async #explain(frame) {
    const { ply, source, game, table } = this;
    table.tell(t("working"));
    this.graph.slider.focus();
    const { good, reason } = await ask(
      { do: "explain", record: source.record, game, ply },
      { signal: this.route.signal },
    );
    if (ply !== this.ply || !reason) return;
    const [name, move] = [
      table.names[frame.mover ?? 1],
      moveLabel(this.played.moves[ply] ?? "", frame),
    ];
    table.tell([
      h("b", {}, t(good ? "review.their_view" : "review.their_slip", { name, move })),
      ` ${explain(reason)}`,
    ]);
  }

  async grade() {
    const { source, game, graph, progress } = this;
    const digest = await analyse(source, game, this.route.signal, (notes, done) => {
      const known = this.#notes.some(({ ply }) => ply === this.ply);
      [this.#notes, progress.value] = [[...notes], done];
      graph.draw(notes);
      this.moves.grade(notes);
      this.#enableFaults();
      if (!known && notes.some(({ ply }) => ply === this.ply)) this.#show(this.ply);
    });
    if (!digest) return;
    const outcome = source.summary.results[game - 1]?.outcome;
    graph.draw(this.#notes, outcome && RESULTS[outcome]);
    progress.hidden = true;
    this.moves.legend.before(row(this.#findBetter()));
    const accuracy =
      digest.accuracy !== null && t("share.accuracy", { percent: Math.round(digest.accuracy) });
    this.title.querySelector("p")?.replaceChildren(accuracy || "");
    if (digest.reviewed) notify(t("review.cut", { count: digest.reviewed }));
    if (!this.#steered) this.#show(Math.max(this.ply, digest.turningPoint));
  }
}

/** @param {Route} route */
export async function reviewView(route) {
  const source = await whileLoading(route, sourceOf(route));
  const game = Number(route.params.get("game") ?? 1);
  const played = await ask({ do: "frames", record: source.record, game }, { signal: route.signal });
  const review = new Review(route, source, game, played);
  document.title = `${t("review")} · ${t("title")}`;
  ignoreEcho(route.root);
  review.graph.slider.focus();
  setState("home");
  await review.grade();
}
