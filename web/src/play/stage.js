// The table during play: what a screen looks like, and what a tap does.

import { engine } from "../engine/client.js";
import { cardName, moveLabel, say, sayAloud, t } from "../i18n.js";
import { showProblem } from "../router.js";
import { allSaves } from "../storage/saves.js";
import { visitTally } from "../storage/statistics.js";
import { listenToHand } from "../table/drag.js";
import { feedback, unlockSound } from "../table/sound.js";
import { describeEvent, describeTable } from "../table/speech.js";
import { Table } from "../table/table.js";
import { h, sleep } from "../ui/dom.js";
import { engineProgress } from "../ui/engine-status.js";
import { announce, notify } from "../ui/notices.js";
import { ignoreEcho } from "../ui/press.js";
import { setState } from "../ui/state.js";
import { onAnotherDay } from "../ui/timer.js";
import { iconButton } from "../ui/widgets.js";
import { drawBar } from "./bar.js";
import { Controls } from "./controls.js";
import { FocusKeeper } from "./focus.js";
import { beatAfter, paceOf } from "./pace.js";
import { Result } from "./result.js";
import { beatOrTransfer, openMenu, openTracker } from "./sheets.js";
import { Sitting } from "./sitting.js";
import { TapGate } from "./taps.js";

/** @import {Hint, Reply, Save, Screen, Visit} from "../types.js" */

const LAST_LOOK = 250; // before the result covers the table

/** @param {Screen} [screen] */
const positionOf = (screen) => screen && `${[screen.game, screen.ply, screen.state]}`;

export class Stage {
  /** @type {Screen | undefined} */
  #screen;
  /** @type {Result | undefined} */
  #result;
  #visit = { won: 0, lost: 0, drawn: 0 };
  #readyAt = 0;
  #sent = false; // a command, since the screen on show
  #wantsTracker = false;
  #toldOfVersion = false;

  /** @param {Visit} visit @param {Save} save */
  constructor(visit, save) {
    const { signal } = visit;
    this.visit = visit;
    this.table = new Table({ playable: true, signal });
    this.sitting = new Sitting(save, this, signal);
    this.controls = new Controls(this.table.actions, save.kind, {
      move: (move) => this.#play(move),
      assist: (name) => this.#assist(name),
    });
    this.scores = h("div", { class: "scores" });
    const menu = iconButton("menu", t("menu"), () => this.#openMenu());
    this.table.bar.append(menu, this.scores, engineProgress(signal));
    this.taps = new TapGate(this.table.root);
    listenToHand(
      this.table,
      (card, how) => this.#choose(card, how),
      (event, held) => this.taps.counts(event, held),
    );
    this.focus = new FocusKeeper(this.table);
    this.table.root.addEventListener("click", () => setTimeout(unlockSound, 50)); // after the answer
    addEventListener("keydown", (key) => this.#screen && this.controls.press(key, this.#screen), {
      signal,
    });
    this.#countVisit();
    onAnotherDay(signal, () => this.#redate());
  }

  /** What an attempt counts as, and what the result offers, both depend on the date. */
  #redate() {
    const { save } = this.sitting;
    drawBar(this.scores, save, this.#visit);
    if (!this.#result?.isOpen || !save.summary.date) return;
    this.#result.close();
    this.#showResult(save, false);
  }

  async #countVisit() {
    if (this.sitting.save.summary.mode !== "game") return;
    this.#visit = visitTally(await allSaves());
    drawBar(this.scores, this.sitting.save, this.#visit);
  }

  /** @param {unknown} error */
  fail(error) {
    showProblem(this.visit.root, error);
  }

  /** @param {Save} save @param {Screen} screen @param {Reply} [reply] absent for a saved screen */
  async show(save, screen, reply) {
    const last = this.#screen;
    const moved = positionOf(last) !== positionOf(screen);
    const onward = last?.game === screen.game && last.ply + 1 === screen.ply;
    const dealing = moved && last?.game !== screen.game && screen.ply <= save.start + 2;
    const pace = paceOf(this.visit.params);
    this.#screen = screen;
    this.#sent = false;
    if (moved) this.taps.shut();
    if (!last) this.visit.root.replaceChildren(this.table.root);
    if (moved) this.#result?.close();
    drawBar(this.scores, save, this.#visit);
    this.controls.draw(screen);
    // Cards cannot be played in flight, and whoever has just followed a link has waited enough.
    const animated = last ? moved : dealing && Boolean(history.state?.inside);
    const { end, legible } = this.table.draw(screen, { pace: animated ? pace : 0, dealing });
    if (moved) this.#readyAt = performance.now() + (screen.state === "your-turn" ? legible : end);
    if (moved && last && screen.state.endsWith("over")) this.#readyAt += LAST_LOOK * pace;
    if (moved) this.#tellOf(screen, onward, dealing);
    this.#explain(save, screen, reply?.hint);
    const { table, controls } = this;
    this.focus.keep(table.hand.legalCards()[0] ?? controls.find("take") ?? controls.find("done"));
    if (!last) ignoreEcho(table.bar);
    if (!this.taps.open) setState("waiting");
    if (screen.state === "waiting") return sleep(end + pace * beatAfter(screen));
    this.#offer(save, screen, Boolean(last));
  }

  /** Takes presses, once the screen has been seen. @param {Save} save @param {Screen} screen @param {boolean} live */
  async #offer(save, screen, live) {
    const playing = screen.state === "your-turn";
    const current = () => this.#screen === screen && !this.#sent && !this.visit.signal.aborted;
    const faces = this.table.hand.legalCards().flatMap((held) => [...held.children]);
    if (this.#readyAt > performance.now()) await sleep(this.#readyAt - performance.now());
    await this.taps.reopen(playing ? [...faces, ...this.controls.shown()] : undefined, current);
    if (!current()) return;
    if (!playing) this.#showResult(save, live);
    setState(screen.state);
  }

  /** Sounds and speech. @param {Screen} screen @param {boolean} onward @param {boolean} dealing */
  #tellOf(screen, onward, dealing) {
    const deal = describeEvent({ ...screen, event: { kind: "deal", seat: 0 } });
    const news = onward ? describeEvent(screen) : `${deal} ${describeTable(screen)}`;
    announce(screen.state === "your-turn" ? `${news} ${sayAloud(screen.status)}` : news);
    if (onward || dealing) feedback(dealing ? "deal" : screen.event.kind);
  }

  /** @param {Save} save @param {Screen} screen @param {Hint} [hint] */
  #explain(save, screen, hint) {
    if (save.kind === "tutorial") this.#point(screen.legal[0] ?? "", "hint");
    else if (screen.legal.includes("swap") && screen.status.key !== "status.swap_or_done") {
      this.table.tell(
        `${say(screen.status)} ${t("status.may_swap", { card: screen.turned ?? "" })}`,
      );
    }
    if (save.kind === "ranked" && save.summary.mixed && !this.#toldOfVersion) {
      this.#toldOfVersion = true;
      notify(t("daily.version_changed"));
    }
    if (this.#wantsTracker && screen.tracker) openTracker(screen);
    this.#wantsTracker = false;
    if (!hint) return;
    const reason = hint.reason ?? { key: "reason.chance", percent: Math.round(100 * hint.chance) };
    const spoken = hint.move.length === 2 ? cardName(hint.move) : moveLabel(hint.move);
    this.table.tell(`${t("hint.text", { move: moveLabel(hint.move) })} ${say(reason)}`, "advice");
    announce(`${t("hint.text", { move: spoken })} ${sayAloud(reason)}`);
    this.#point(hint.move, "hint");
  }

  /** @param {string} move @param {string} mark */
  #point(move, mark) {
    const control = this.controls.find(move) ?? this.table.hand.find(move.replace(">", ""));
    control?.setAttribute("data-mark", mark);
  }

  /** @param {Save} save @param {boolean} justEnded */
  #showResult(save, justEnded) {
    if (this.#result?.isOpen) return;
    if (justEnded) feedback(save.summary.results.at(-1)?.outcome ?? "");
    this.#countVisit();
    this.#result = new Result(this.table, save, this.visit, () => this.#command({ do: "next" }));
  }

  /** @param {{do: string, move?: string}} command */
  #command(command) {
    if (!this.taps.shut()) return false;
    this.#send(command);
    return true;
  }

  /** @param {{do: string, move?: string}} command */
  #send(command) {
    this.taps.shut();
    this.#sent = true;
    setState("waiting");
    this.sitting.send(command);
  }

  /** @param {string} move */
  #play(move) {
    if (!this.#screen?.legal.includes(move) || !this.taps.shut()) return;
    feedback("tap");
    this.playNoted(move);
  }

  /** A move that was chosen, now or before the page was last closed. @param {string} move */
  async playNoted(move) {
    const noted = this.sitting.note(move);
    this.#send(move === "resign" ? { do: "resign" } : { do: "move", move });
    this.#point(move, "played");
    await noted;
    if (this.#sent && !engine.ready) this.table.tell(t("status.held"));
  }

  /** @param {string} card @param {import("../table/drag.js").Gesture} how */
  #choose(card, how) {
    if (!this.taps.open || this.#screen?.state !== "your-turn") return;
    const { legal, why } = this.#screen;
    const meanings = how === "pass" ? [`>${card}`] : [card, `>${card}`];
    const [move, other] = meanings.filter((meaning) => legal.includes(meaning));
    const refusal = how === "pass" ? (why[`>${card}`] ?? { key: "error.no_transfer" }) : why[card];
    const position = positionOf(this.#screen);
    if (other && how === "tap") {
      beatOrTransfer(card, (chosen) => positionOf(this.#screen) === position && this.#play(chosen));
    } else if (move) this.#play(move);
    else if (refusal) {
      this.table.tell(say(refusal), "refusal");
      announce(sayAloud(refusal));
      feedback("refused");
    }
  }

  /** @param {string} name */
  #assist(name) {
    const screen = this.#screen;
    if (!this.taps.open || screen?.state !== "your-turn" || (name === "undo" && !screen.canUndo))
      return;
    if (!this.sitting.save.summary.assisted) notify(t("assist.marked"));
    this.#wantsTracker = name === "tracker";
    this.#command({ do: this.#wantsTracker ? "track" : name });
  }

  #openMenu() {
    if (!this.#screen) return;
    openMenu(this.sitting.save, this.#screen, {
      resign: () => this.playNoted("resign"),
      redraw: () => this.#screen && this.table.draw(this.#screen),
    });
  }
}
