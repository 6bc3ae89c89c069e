// One position from the player's own game: try a move, hear what comes of it, and see its line.

import { signal } from "@preact/signals";
import { moveLabel, t } from "../../base/i18n.js";
import { sayAt } from "../../base/opponents.js";
import { analyse } from "../../data/coach/analysis.js";
import { explain } from "../../data/coach/reasons.js";
import { practiceLink, query } from "../../data/matches/links.js";
import { afterTry, faultsToPractise, savesToLearnFrom } from "../../data/player/practice.js";
import { ask } from "../../data/python/client.js";
import { changeSave } from "../../data/saves/saves.js";
import { Driver } from "../../table/driver.js";
import { paceOf } from "../../table/pace.js";
import { describeEvents } from "../../table/speech.js";
import { MoveButtons, Table } from "../../table/table.jsx";
import { usePage } from "../../ui/page.jsx";
import { go, goBack } from "../../ui/router.js";
import { Button, IconButton } from "../../ui/widgets.jsx";
import { Grade } from "./moves.jsx";
import { sourceOf } from "./source.js";

/** @import {Attempt, Position, Reason, Route, TriedMove, Verdict} from "../../base/types.js" */
/** @import {Source} from "./source.js" */

/** The next fault of the set, or back to where it was chosen. @param {Route} route @param {Source} source @param {{game: number, ply: number}} place */
async function goOn({ params, signal }, source, { game, ply }) {
  const set = params.get("set") ?? "";
  let address = "";
  if (set === "game") {
    await analyse(source, game, signal, (notes) => {
      const next = notes.find((note) => note.habit && note.ply > ply);
      if (next) address = query({ ...Object.fromEntries(params), ply: next.ply }) + location.hash;
    });
  } else {
    const [fault] = faultsToPractise(await savesToLearnFrom(), set);
    if (fault) address = practiceLink(fault, set);
  }
  if (!signal.aborted) return address ? go(address, { replace: true }) : goBack();
}

/** @param {{verdict: Verdict, reason: Reason, position: Position, played: string, secret: boolean}} props whoever is still looking for the move is not told it */
function Judgement({ verdict, reason, position, played, secret }) {
  const better = verdict.reason
    ? t("review.better", { move: moveLabel(verdict.best, position) })
    : "";
  // A move that betters the game's is explained against it.
  const isAgainstGame = !verdict.reason && reason.played === played && played !== verdict.played;
  const inGame = isAgainstGame ? t("review.in_game", { move: moveLabel(played, position) }) : "";
  return (
    <>
      <Grade of={verdict.grade} unsure={verdict.unsure} /> {moveLabel(verdict.played, position)}.{" "}
      {secret ? t("practice.again") : `${better || inGame} ${explain(reason)}`}
    </>
  );
}

/** @param {Route} route */
export async function practiceScreen(route) {
  const { params, signal: leaving } = route;
  const [source, isTask] = [await sourceOf(route), params.has("set")];
  const place = { game: Number(params.get("game") ?? 1), ply: Number(params.get("ply")) };
  const subject = { do: /** @type {const} */ ("attempt"), record: source.record, ...place };
  const { position, played } = await ask(subject, { signal: leaving });
  /** With the step of its line that is on show, or -1 for the position itself. */
  const judged = signal(/** @type {(Attempt & {step: number}) | null} */ (null));
  const driver = new Driver(leaving, (move) => attempt({ move }));
  let counted = !isTask;

  function pose() {
    judged.value = null;
    driver.show(position);
  }

  /** @param {Attempt} answer @param {number} step */
  function showStep(answer, step, pace = 0) {
    judged.value = { ...answer, step };
    driver.show(answer.frames[step] ?? { ...position, plays: {}, legal: [] }, { pace });
    if (step < 0 && answer.verdict)
      driver.mark(answer.verdict.played, answer.verdict.reason ? "chosen" : "hint");
  }

  /** @param {Pick<TriedMove, "move" | "reveal">} choice */
  async function attempt(choice) {
    driver.awaitAnswer(choice.move);
    const options = { background: true, signal: leaving };
    const answer = await ask({ ...subject, ...choice }, options).catch(route.fail);
    if (!answer) return;
    const [found, first] = [!answer.verdict?.reason && !choice.reveal, !counted];
    counted = true;
    if (source.id && first)
      await changeSave(source.id, (save) => save && afterTry(save, place.game, place.ply, found));
    showStep(answer, -1);
  }

  pose();
  if (params.has("move")) attempt({ move: params.get("move") ?? "" });
  return function Practice() {
    const [answer, phase, title] = [
      judged.value,
      driver.phase.value,
      t(isTask ? "practice" : "review.what_if"),
    ];
    usePage(title, answer ? "home" : phase === "choosing" ? "your-turn" : "waiting");
    const { verdict, reason, frames = [], step = -1 } = answer ?? {};
    const [frame, secret] = [frames[step], isTask && Boolean(verdict?.reason)];
    const told =
      frame && `${describeEvents(frame)} ${frame.mover === null ? sayAt(frame, frame.status) : ""}`;
    const status =
      told ||
      (verdict && reason && <Judgement {...{ verdict, reason, position, played, secret }} />);
    const task = isTask
      ? { key: "practice.task", text: moveLabel(played, position) }
      : { key: "practice.any" };
    const bar = [
      <IconButton icon="back" label={t("back")} onClick={goBack} />,
      <h1 class="title">
        <b>{title}</b> <small>{t("place.move", { number: place.ply + 1 })}</small>
      </h1>,
    ];
    const reveal = (
      <Button look="plain" onClick={() => phase !== "sent" && attempt({ reveal: true })}>
        {t("practice.reveal")}
      </Button>
    );
    const steps = answer && frames.length > 0 && (
      <>
        <IconButton
          icon="back"
          label={t("review.previous")}
          off={step < 0}
          onClick={() => showStep(answer, step - 1)}
        />
        <IconButton
          icon="forward"
          label={t("review.next")}
          off={step + 1 >= frames.length}
          onClick={() => showStep(answer, step + 1, paceOf(params))}
        />
      </>
    );
    const [label, onClick] =
      isTask && !secret
        ? ["practice.next", () => goOn(route, source, place)]
        : ["practice.retry", pose];
    const actions = answer
      ? [
          steps || (secret && reveal),
          <Button key={label} look="gold" onClick={onClick}>
            {t(label)}
          </Button>,
        ]
      : [reveal, <MoveButtons driver={driver} />];
    return <Table look="practice" {...{ driver, bar, status, actions }} news={[task]} />;
  };
}
