// Between the player and a transport: turns presses into commands, and paces the screens that
// come back, so that no press counts until its screen has been seen.

import { t } from "../base/i18n.js";
import { listenToHand } from "../table/drag.js";
import { sleep } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { showError } from "../ui/router.js";
import { setState } from "../ui/state.js";
import { beatOrTransfer, openMenu, openTracker } from "./dialogs.js";
import { InputLock } from "./input-lock.js";
import { beatAfter, paceOf } from "./pace.js";
import { feedback, unlockSound } from "./sound.js";
import { PlayView } from "./view.js";

/** @import {Route, Screen} from "../base/types.js" */
/** @import {Command, Listener, Transport, Update} from "./transport.js" */

const LAST_LOOK = 250; // before the result covers the table

/** @param {Screen} [screen] */
const positionOf = (screen) => screen && `${[screen.game, screen.ply, screen.state]}`;

/** @implements {Listener} */
export class Controller {
  /** @type {Screen | undefined} */
  #screen;
  #readyAt = 0;
  #sent = false; // a command, since the screen on show
  #wantsTracker = false;

  /** @param {Route} route @param {Transport} transport */
  constructor(route, transport) {
    const { signal } = route;
    this.route = route;
    this.transport = transport;
    this.view = new PlayView(route, () => transport.save, {
      move: (move) => this.#play(move),
      assist: (name) => this.#assist(name),
      next: () => this.lock.shut() && this.#send({ do: "next" }),
      menu: () => this.#openMenu(),
    });
    const { table, controls } = this.view;
    this.lock = new InputLock(table.root);
    listenToHand(
      table,
      (card, how) => this.#choose(card, how),
      (event, held) => this.lock.counts(event, held),
    );
    table.root.addEventListener("click", () => setTimeout(unlockSound, 50)); // after the answer
    addEventListener("keydown", (key) => this.#screen && controls.press(key, this.#screen), {
      signal,
    });
    transport.open(this);
    const { pending } = transport.save;
    if (pending) this.#await(pending);
  }

  /** @param {unknown} error */
  fail(error) {
    showError(this.route.root, error);
  }

  held() {
    if (this.#sent) this.view.table.tell(t("status.held"));
  }

  /** @param {Update} update */
  async show(update) {
    const [last, { screen }] = [this.#screen, update];
    const moved = positionOf(last) !== positionOf(screen);
    const onward = last?.game === screen.game && last.ply + 1 === screen.ply;
    const dealing = moved && last?.game !== screen.game && screen.justDealt;
    const pace = paceOf(this.route.params);
    // Cards cannot be played in flight, and whoever has just followed a link has waited enough.
    const animated = last ? moved : dealing && Boolean(history.state?.inside);
    this.#screen = screen;
    this.#sent = false;
    if (moved) this.lock.shut();
    const change = { moved, onward, dealing, pace: animated ? pace : 0 };
    const { end, legible } = this.view.draw(update, change);
    if (moved) this.#readyAt = performance.now() + (screen.state === "your-turn" ? legible : end);
    if (moved && last && screen.ending) this.#readyAt += LAST_LOOK * pace;
    if (this.#wantsTracker && screen.tracker) openTracker(screen);
    this.#wantsTracker = false;
    if (!this.lock.open) setState("waiting");
    if (screen.state === "waiting") return sleep(end + pace * beatAfter(screen));
    this.#offer(screen, Boolean(last));
  }

  /** Takes presses, once the screen has been seen. @param {Screen} screen @param {boolean} live */
  async #offer(screen, live) {
    const current = () => this.#screen === screen && !this.#sent && !this.route.signal.aborted;
    const controls = screen.ending ? undefined : this.view.pressable();
    if (this.#readyAt > performance.now()) await sleep(this.#readyAt - performance.now());
    await this.lock.reopen(controls, current);
    if (!current()) return;
    if (screen.ending) this.view.showResult(screen.ending, live);
    setState(screen.state);
  }

  /** Takes no presses until the next screen. @param {string} [move] to mark as played */
  #await(move) {
    this.lock.shut();
    this.#sent = true;
    setState("waiting");
    if (move) this.view.point(move, "played");
  }

  /** @param {Command} command */
  #send(command) {
    this.#await("move" in command ? command.move : undefined);
    this.transport.send(command);
  }

  /** @param {string} move */
  #play(move) {
    if (!this.#screen?.legal.includes(move) || !this.lock.open) return;
    feedback("tap");
    this.#send({ do: "move", move });
  }

  /** @param {string} card @param {import("../table/drag.js").Gesture} how */
  #choose(card, how) {
    if (!this.lock.open || this.#screen?.state !== "your-turn") return;
    const { play, transfer } = this.#screen.plays[card] ?? {};
    const move = how === "pass" ? transfer : (play ?? transfer);
    const refusal = this.#screen.why[card]?.[how === "pass" ? "transfer" : "play"];
    const position = positionOf(this.#screen);
    if (play && transfer && how === "tap") {
      const answer = (/** @type {string} */ chosen) =>
        positionOf(this.#screen) === position && this.#play(chosen);
      beatOrTransfer(card, { play, transfer }, answer);
    } else if (move) this.#play(move);
    else if (refusal) this.view.refuse(refusal);
  }

  /** @param {import("./controls.js").Assist} name */
  #assist(name) {
    const screen = this.#screen;
    if (!this.lock.open || screen?.state !== "your-turn") return;
    if (name === "undo" && !screen.canUndo) return;
    if (!this.transport.save.summary.assisted) notify(t("assist.marked"));
    this.#wantsTracker = name === "tracker";
    this.#send({ do: name === "tracker" ? "track" : name });
  }

  #openMenu() {
    if (!this.#screen) return;
    openMenu(this.transport.save, this.#screen, {
      resign: () => this.#send({ do: "resign" }),
      redraw: () => this.#screen && this.view.table.draw(this.#screen),
    });
  }
}
