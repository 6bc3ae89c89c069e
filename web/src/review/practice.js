// One position from the player's own game: try a move, hear what comes of it, and see its line.

import { moveLabel, t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { analyse } from "../coach/analysis.js";
import { explain } from "../coach/reasons.js";
import { practiceLink } from "../matches/links.js";
import { barTitle } from "../play/bar.js";
import { beatOrTransfer } from "../play/dialogs.js";
import { paceOf } from "../play/pace.js";
import { ask } from "../python/client.js";
import { whileLoading } from "../python/waiting.js";
import { afterTry, faultsToPractise } from "../storage/practice.js";
import { allSaves, changeSave } from "../storage/saves.js";
import { listenToHand } from "../table/drag.js";
import { describeEvents } from "../table/speech.js";
import { Table } from "../table/table.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { endsPressOn, ignoreEcho } from "../ui/press.js";
import { go, goBack } from "../ui/router.js";
import { setState } from "../ui/state.js";
import { button, iconButton } from "../ui/widgets.js";
import { gradeLabel } from "./comment.js";
import { sourceOf } from "./source.js";

/** @import {Attempt, Route} from "../base/types.js" */
/** @import {Source} from "./source.js" */

const GOLD = { class: "button gold" };

class Practice {
  #open = false;
  #counted = false;

  /** @param {Route} route @param {Source} source @param {{game: number, ply: number}} place @param {Attempt} start */
  constructor(route, source, place, { position, played }) {
    this.played = played;
    this.route = route;
    this.source = source;
    this.place = place;
    this.position = position;
    this.set = route.params.get("set");
    this.table = new Table({ playable: true, signal: route.signal, sortBy: () => settings.sort });
    this.table.root.classList.add("practice");
    this.table.discards.inert = true;
    const title = barTitle(t(this.set ? "practice" : "review.what_if"), [
      t("place.move", { number: place.ply + 1 }),
    ]);
    this.table.bar.append(
      iconButton("back", t("back"), goBack),
      h("div", { class: "scores" }, title),
    );
    listenToHand(this.table, (card, how) => this.#choose(card, how), endsPressOn);
    route.root.replaceChildren(this.table.root);
    this.#ask();
  }

  #ask() {
    const { table, position } = this;
    const task = { key: "practice.task", text: moveLabel(this.played, position) };
    table.draw(position, { news: [this.set ? task : { key: "practice.any" }] });
    const moves = position.buttons.map(({ move, label }) =>
      button(t(label), () => this.attempt({ move })),
    );
    this.#offer(this.#reveal(), ...moves);
    this.#open = true;
  }

  #reveal() {
    const show = () => {
      this.#open = true;
      this.attempt({ reveal: true });
      this.table.actions.replaceChildren();
    };
    return button(t("practice.reveal"), show, { class: "button plain" });
  }

  /** @param {import("../ui/dom.js").Child[]} controls */
  #offer(...controls) {
    fill(this.table.actions, ...controls);
    ignoreEcho(this.table.actions);
    this.table.status.focus();
  }

  /** @param {string} card @param {import("../table/drag.js").Gesture} how */
  #choose(card, how) {
    const { play, transfer } = this.position.plays[card] ?? {};
    const move = how === "transfer" ? transfer : (play ?? transfer);
    const refusal = this.position.why[card]?.play;
    if (!this.#open) return;
    if (play && transfer && how === "tap")
      beatOrTransfer(card, { play, transfer }, (chosen) => this.attempt({ move: chosen }));
    else if (move) this.attempt({ move });
    else if (refusal) this.table.tell(this.table.say(refusal), "refusal");
  }

  /** @param {Pick<import("../base/types.js").TriedMove, "move" | "reveal">} choice */
  async attempt(choice) {
    if (!this.#open) return;
    this.#open = false;
    this.table.mark(choice.move ?? "", "played");
    const command = {
      do: /** @type {const} */ ("attempt"),
      record: this.source.record,
      ...this.place,
      ...choice,
    };
    const answer = await ask(command, { signal: this.route.signal });
    const found = !answer.verdict?.reason;
    const { id } = this.source;
    if (id && this.set && !this.#counted) {
      await changeSave(
        id,
        (save) => save && afterTry(save, this.place.game, this.place.ply, found && !choice.reveal),
      );
    }
    this.#counted = true;
    this.#judge(answer, -1);
  }

  /** @param {Attempt} answer @param {number} step of its line, or -1 for the position itself */
  #judge(answer, step, pace = 0) {
    const { table } = this;
    const { verdict, reason, frames } = answer;
    if (!verdict || !reason) return;
    const frame = frames[step];
    table.draw(frame ?? { ...this.position, plays: {}, legal: [] }, { pace });
    // Whoever is still looking for the move is not told it.
    const secret = this.set && verdict.reason;
    const words = frame
      ? `${describeEvents(frame)} ${frame.mover === null ? table.say(frame.status) : ""}`
      : secret
        ? t("practice.again")
        : [
            verdict.reason && t("review.better", { move: moveLabel(verdict.best, this.position) }),
            explain(reason),
          ]
            .filter(Boolean)
            .join(" ");
    const head = [gradeLabel(verdict.grade), ` ${moveLabel(verdict.played, this.position)}. `];
    table.tell(frame ? words : [...head, words]);
    announce(table.status.textContent ?? "");
    if (!frame) table.mark(verdict.played, verdict.reason ? "chosen" : "hint");
    const stepper = [-1, 1].map((way) => {
      const possible = step + way >= -1 && step + way < frames.length;
      const label = t(way < 0 ? "review.previous" : "review.next");
      const control = iconButton(way < 0 ? "back" : "forward", label, () => {
        if (!possible) return;
        this.#judge(answer, step + way, way > 0 ? paceOf(this.route.params) : 0);
        /** @type {HTMLElement | undefined} */ (table.actions.children[way < 0 ? 0 : 1])?.focus();
      });
      control.setAttribute("aria-disabled", String(!possible));
      return control;
    });
    const onward =
      this.set && !verdict.reason
        ? button(t("practice.next"), () => this.#next(), GOLD)
        : button(t("practice.retry"), () => this.#ask(), GOLD);
    if (pace || step >= 0) fill(table.actions, ...stepper, onward);
    else this.#offer(...(frames.length ? stepper : [secret && this.#reveal()]), onward);
  }

  async #next() {
    const { params, signal } = this.route;
    if (this.set !== "game") {
      const [fault] = faultsToPractise(await allSaves(), this.set ?? "");
      return fault ? go(practiceLink(fault, this.set ?? ""), { replace: true }) : goBack();
    }
    /** @type {number | undefined} */
    let next;
    await analyse(this.source, this.place.game, signal, (notes) => {
      next = notes.find(({ habit, ply }) => habit && ply > this.place.ply)?.ply;
    });
    if (signal.aborted) return;
    params.set("ply", `${next}`);
    return next === undefined ? goBack() : go(`?${params}${location.hash}`, { replace: true });
  }
}

/** @param {Route} route */
export async function practiceView(route) {
  const { params, signal } = route;
  const source = await whileLoading(route, sourceOf(route));
  const place = { game: Number(params.get("game") ?? 1), ply: Number(params.get("ply")) };
  const start = await ask({ do: "attempt", record: source.record, ...place }, { signal });
  const practice = new Practice(route, source, place, start);
  ignoreEcho(route.root);
  setState("home");
  const move = params.get("move");
  if (move) await practice.attempt({ move });
}
