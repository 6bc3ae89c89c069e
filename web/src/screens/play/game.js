// A game as it is being played: what its transport says, paced for the eye and told to the ear.

import { signal } from "@preact/signals";
import { cardName, moveLabel, sayAloud, sayError, t } from "../../base/i18n.js";
import { lineOf, named, namesAt } from "../../base/opponents.js";
import { settings } from "../../base/settings.js";
import { sleep } from "../../base/sleep.js";
import { loadCoach } from "../../data/coach/load.js";
import { allows } from "../../data/saves/save.js";
import { Driver } from "../../table/driver.js";
import { beatBetween, paceOf } from "../../table/pace.js";
import { feedback } from "../../table/sound.js";
import { describeDeal, describeEvents, describeTable } from "../../table/speech.js";
import { announce, notify, notifyOnce } from "../../ui/notices.js";
import { openTracker } from "./memory.jsx";

/** @import {Hint, Message, Route, Save, Screen} from "../../base/types.js" */
/** @import {Listener, PlayCommand, Transport, Update} from "./transport.js" */

const BEFORE_RESULT = 450;
const HESITATING = 7_000; // time to read a lesson, and to look at the cards
const SPEAKING = 1_600;

/** @param {Screen} [screen] */
export const positionOf = (screen) => screen && `${[screen.game, screen.ply, screen.state]}`;

/** @implements {Listener} */
export class Game {
  update = signal(/** @type {Update | null} */ (null));
  news = signal(/** @type {Message[] | undefined} */ (undefined));
  /** By seat, what is being said. */
  talk = signal(/** @type {Record<number, {text: string, stays: boolean} | undefined>} */ ({}));
  /** Whether the player has watched it end, and so may be cheered. */
  endedInView = false;
  /** Once the record is marked as assisted. */
  #wanted = "";

  /** @param {Route} route @param {Transport} transport */
  constructor(route, transport) {
    this.route = route;
    this.transport = transport;
    this.fail = route.fail;
    this.driver = new Driver(route.signal, (move) => transport.send({ do: "move", move }), {
      live: true,
    });
    transport.open(this);
  }

  /** @param {Exclude<PlayCommand["do"], "move">} name */
  send(name) {
    this.driver.awaitAnswer();
    this.transport.send({ do: name });
  }

  /** @param {string} move */
  resent(move) {
    this.driver.awaitAnswer(move);
  }

  held() {
    if (this.driver.phase.peek() === "sent") this.driver.tell(t("status.held"));
  }

  /** @param {"hint" | "undo" | "track"} name */
  assist(name) {
    if (!this.update.peek()?.match.summary.assisted) notify(t("assist.marked"));
    this.#wanted = name;
    this.send(name === "undo" ? name : "track");
  }

  /** @param {Screen} next */
  async ready(next) {
    const shown = this.update.peek()?.screen;
    const beat = shown ? paceOf(this.route.params) * beatBetween(shown, next) : 0;
    const left = this.driver.readyAt + beat - performance.now();
    if (left > 0) await sleep(left);
  }

  /** @param {Update} update */
  show(update) {
    const [last, { screen, match }, { driver }] = [this.update.peek()?.screen, update, this];
    const moved = positionOf(last) !== positionOf(screen);
    const sameGame = last?.game === screen.game;
    const onward = sameGame && last.ply === screen.since && last.ply < screen.ply;
    const dealing = moved && !sameGame && screen.justDealt;
    const skipped = sameGame && screen.since > last.ply;
    // Cards cannot be played in flight, and whoever has just followed a link has waited enough.
    const animated = last ? moved && !skipped : dealing && Boolean(history.state?.inside);
    const pace = paceOf(this.route.params);
    if (moved) this.#tellOf(screen, onward, dealing);
    if (moved) this.endedInView = Boolean(last && screen.ending);
    driver.show(screen, {
      change: onward ? "onward" : moved ? "jump" : "same",
      pace: animated ? pace : 0,
      dealing,
      asks: screen.state !== "waiting",
      pause: moved && this.endedInView ? BEFORE_RESULT * pace : 0,
    });
    this.update.value = update;
    driver.mark(screen.news?.find(({ key }) => key === "news.your_trump")?.card ?? "", "lowest");
    if (screen.nudge) setTimeout(() => driver.position === screen && driver.nudge(), HESITATING);
    if (this.#wanted === "hint" && screen.tracker) this.#advise(update);
    if (this.#wanted === "track" && screen.tracker) openTracker(screen);
    this.#wanted = "";
    if (allows(match).ranked && match.summary.mixed) notifyOnce(t("daily.version_changed"));
  }

  /** News, speech and sounds. @param {Screen} screen @param {boolean} onward @param {boolean} dealing */
  #tellOf(screen, onward, dealing) {
    const { events, bouts, attacks, state, status } = screen;
    const heard = JSON.stringify(screen.news) === JSON.stringify(this.news.peek());
    const told = [...((!heard && screen.news) || []), ...(state === "your-turn" ? [status] : [])];
    const happened = onward
      ? describeEvents(screen)
      : `${describeDeal(screen)} ${describeTable(screen)}`;
    announce([happened, ...told.map((one) => sayAloud(named(one, namesAt(screen))))].join(" "));
    // News stays up until the player has had time to read it, and has moved.
    const stale = !onward || !bouts.length || !attacks.length || events.some(({ seat }) => !seat);
    if (screen.news || stale) this.news.value = screen.news;
    if (dealing) feedback("deal");
    else if (onward) feedback(events.find(({ kind }) => kind !== "pass")?.kind ?? "pass");
    for (const [seat, { level, says }] of screen.seats.entries()) {
      // "I take" stays while it is true.
      if (says && settings.talk)
        this.speak(seat, lineOf(level, says), says === "take" ? 0 : SPEAKING);
      else if (this.talk.peek()[seat]?.stays) this.#hush(seat);
    }
  }

  /** @param {number} seat @param {string} text @param {number} time 0 for until the next position */
  speak(seat, text, time) {
    const words = { text, stays: !time };
    this.talk.value = { ...this.talk.peek(), [seat]: words };
    if (time) setTimeout(() => this.talk.peek()[seat] === words && this.#hush(seat), time);
  }

  /** @param {number} seat */
  #hush(seat) {
    this.talk.value = { ...this.talk.peek(), [seat]: undefined };
  }

  /** @param {Update} update */
  async #advise({ match, screen }) {
    this.driver.tell(t("working"));
    const isWanted = () => screen === this.driver.position;
    try {
      const coach = await loadCoach();
      const hint = await coach.askHint(/** @type {Save} */ (match), this.route.signal);
      if (isWanted()) this.#showHint(hint, screen, coach.explain);
    } catch (error) {
      if (isWanted()) this.driver.tell(sayError(error), "refusal");
    }
  }

  /** @param {Hint} hint @param {Screen} screen @param {(reason: Hint["reason"], aloud: boolean) => string} explain */
  #showHint({ move, reason, unsure }, screen, explain) {
    this.driver.mark(move, "hint");
    const key = move === "done" && screen.taking ? "hint.hold" : "hint.text";
    /** @param {boolean} aloud */
    function advice(aloud) {
      const label = moveLabel(move, screen, aloud ? cardName : undefined);
      return [
        t(key, { move: label }),
        explain(reason, aloud),
        unsure ? t("coach.unsure") : "",
      ].join(" ");
    }
    this.driver.tell(advice(false), "advice");
    announce(advice(true));
  }
}
