// The state of a review: the move that is on show, and what the coach has found so far.

import { signal } from "@preact/signals";
import { moveLabel, t } from "../../base/i18n.js";
import { namesAt } from "../../base/opponents.js";
import { analyse } from "../../data/coach/analysis.js";
import { explain } from "../../data/coach/reasons.js";
import { analysisLink, query } from "../../data/matches/links.js";
import { ask } from "../../data/python/client.js";
import { Driver } from "../../table/driver.js";
import { paceOf } from "../../table/pace.js";
import { notify } from "../../ui/notices.js";
import { go } from "../../ui/router.js";

/** @import {Digest, Frames, Note, Position, Route} from "../../base/types.js" */
/** @import {Source} from "./source.js" */

export class Walk {
  ply = signal(0);
  notes = signal(/** @type {Note[]} */ ([]));
  progress = signal(0);
  digest = signal(/** @type {Digest | null} */ (null));
  #steered = history.state?.ply !== undefined;

  /** @param {Route} route @param {Source} source @param {number} game @param {Frames} played */
  constructor(route, source, game, played) {
    this.route = route;
    this.source = source;
    this.game = game;
    this.played = played;
    // A card that is played here asks what would have come of it.
    this.driver = new Driver(route.signal, (move) => this.practise({ ply: this.ply.value, move }));
    this.#show(history.state?.ply ?? (game === 1 ? source.start || source.record.start || 0 : 0));
    this.#grade().catch(route.fail);
  }

  get frame() {
    return /** @type {Position} */ (this.played.frames[this.ply.value]);
  }

  get verdict() {
    return this.notes.value.find(({ ply }) => ply === this.ply.value)?.verdict;
  }

  /** The nearest fault that way, or -1. @param {number} way */
  faultFrom(way) {
    const faults = this.notes.value.filter(
      ({ habit, ply }) => habit && way * (ply - this.ply.value) > 0,
    );
    return faults.at(way < 0 ? -1 : 0)?.ply ?? -1;
  }

  /** @param {number} ply */
  seek(ply) {
    this.#steered = true;
    this.#show(ply);
  }

  /** @param {number} ply */
  #show(ply) {
    const pace = ply === this.ply.value + 1 ? paceOf(this.route.params) : 0;
    this.ply.value = Math.min(ply, this.played.moves.length);
    this.driver.show(this.frame, { pace });
    this.#mark();
  }

  #mark() {
    const { played, best, reason } = this.verdict ?? {};
    if (played) this.driver.mark(played, reason ? "chosen" : "hint");
    if (best && reason) this.driver.mark(best, "hint");
  }

  /** @param {Record<string, string | number>} fields */
  practise(fields) {
    this.#leaveFor(query({ view: "practice", id: this.source.id, game: this.game, ...fields }));
  }

  openBoard() {
    this.#leaveFor(analysisLink(this.source, this.game, this.ply.value));
  }

  /** @param {string} address */
  #leaveFor(address) {
    history.replaceState({ ...history.state, ply: this.ply.value }, ""); // for the way back
    go(address + location.hash);
  }

  /** The move that another seat is about to make. */
  async explain() {
    const [ply, { frame, source, game, driver, route }] = [this.ply.value, this];
    driver.tell(t("working"));
    const { good, reason } = await ask(
      { do: "explain", record: source.record, game, ply },
      { background: true, signal: route.signal },
    );
    if (ply !== this.ply.value || !reason) return;
    const details = {
      name: namesAt(frame)[frame.mover ?? 1],
      move: moveLabel(this.played.moves[ply] ?? "", frame),
    };
    driver.tell(
      `${t(good ? "review.their_view" : "review.their_slip", details)} ${explain(reason)}`,
    );
  }

  async #grade() {
    const digest = await analyse(this.source, this.game, this.route.signal, (notes, done) => {
      [this.notes.value, this.progress.value] = [[...notes], done];
      this.#mark();
    });
    this.digest.value = digest;
    if (digest?.reviewed) notify(t("review.cut", { count: digest.reviewed }));
    if (digest && !this.#steered) this.#show(Math.max(this.ply.value, digest.turningPoint));
  }
}
