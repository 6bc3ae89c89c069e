// A game, move by move, with every hand face up.

import { moveLabel, percent, t } from "../../base/i18n.js";
import { sayAt } from "../../base/opponents.js";
import { tryAgain } from "../../data/coach/analysis.js";
import { explain } from "../../data/coach/reasons.js";
import { query } from "../../data/matches/links.js";
import { ask } from "../../data/python/client.js";
import { describeEvents } from "../../table/speech.js";
import { Table } from "../../table/table.jsx";
import { openDialog } from "../../ui/dialog.jsx";
import { usePage } from "../../ui/page.jsx";
import { go, goBack } from "../../ui/router.js";
import { Button, IconButton } from "../../ui/widgets.jsx";
import { Accuracy } from "../shared/accuracy.jsx";
import { Graph } from "./graph.jsx";
import { Grade, MoveList } from "./moves.jsx";
import { openProof } from "./proof.jsx";
import { sourceOf } from "./source.js";
import { Walk } from "./walk.js";

/** @import {Route} from "../../base/types.js" */

/** @param {{route: Route, game: number, count: number}} props */
function GamePicker({ route: { params }, game, count }) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const pick = ({ currentTarget }) =>
    go(query({ ...Object.fromEntries(params), game: currentTarget.value }) + location.hash, {
      replace: true,
    });
  const options = Array.from({ length: count }, (_, at) => (
    <option value={at + 1}>{t("place.game", { number: at + 1 })}</option>
  ));
  return (
    count > 1 && (
      <select aria-label={t("review.game")} value={game} onChange={pick}>
        {options}
      </select>
    )
  );
}

/** What is said of the move about to be made. @param {{walk: Walk}} props */
function Comment({ walk }) {
  const [ply, { frame, verdict, played }] = [walk.ply.value, walk];
  /** @param {string} label @param {() => unknown} onClick */
  const link = (label, onClick) => (
    <Button look="plain" onClick={onClick}>
      {t(label)}
    </Button>
  );
  if (frame.mover === null) return sayAt(frame, frame.status);
  const { cards = [], count = 0 } = frame.seats[frame.mover] ?? {};
  const canExplain = frame.mover > 0 && cards.length === count; // not from a hand that is guessed
  const opening = walk.source.record.guessed ? "review.guessed" : "review.deal";
  if (!verdict)
    return [
      ply ? describeEvents(frame) : t(opening),
      played.standIns.includes(ply) && ` ${t("review.stand_in")}`,
      <span>{canExplain && link("review.why", () => walk.explain())}</span>,
    ];
  const { before, after, exact, reason, best, margin, unsure } = verdict;
  const value = (/** @type {number} */ chance) =>
    exact ? t(`exact.${2 * chance}`) : percent(chance);
  const doubt = unsure
    ? t("review.unsure", { text: percent(margin) })
    : reason && played.unsure && !exact && t("coach.unsure");
  return (
    <>
      <Grade of={verdict.grade} unsure={unsure} /> {moveLabel(verdict.played, frame)} ·{" "}
      {(reason || unsure) && `${value(before)} → `}
      {value(after)} ({t(exact ? "exact" : `review.${verdict.method}`)})
      {exact && link("review.line", () => walk.practise({ ply, move: best }))}
      {link("review.what_if", () => walk.practise({ ply }))}
      <span>
        {" "}
        {reason && `${t("review.better", { move: moveLabel(best, frame) })} ${explain(reason)}`}{" "}
        {doubt}
      </span>
    </>
  );
}

/** @param {{walk: Walk}} props */
function Steps({ walk }) {
  const [ply, last] = [walk.ply.value, walk.played.moves.length];
  /** @param {string} icon @param {string} label @param {number} to */
  const step = (icon, label, to) => (
    <IconButton
      icon={icon}
      label={t(label)}
      off={to < 0 || to > last}
      onClick={() => walk.seek(to)}
    />
  );
  const retry = () => ply < last && tryAgain(walk.source, walk.game, ply, "retry");
  return (
    <>
      {step("first", "review.previous_fault", walk.faultFrom(-1))}
      {step("back", "review.previous", ply - 1)}
      <Button aria-disabled={ply === last} onClick={retry}>
        {t("review.retry")}
      </Button>
      {step("forward", "review.next", ply + 1)}
      {step("last", "review.next_fault", walk.faultFrom(1))}
    </>
  );
}

/** @param {Route} route */
export async function reviewScreen(route) {
  const source = await sourceOf(route);
  const game = Number(route.params.get("game") ?? 1);
  const played = await ask({ do: "frames", record: source.record, game }, { signal: route.signal });
  const walk = new Walk(route, source, game, played);
  const openMoves = () =>
    openDialog(t("review.moves"), (close) => <MoveList walk={walk} onSeek={close} />);
  return function Review() {
    usePage(t("review"));
    const [digest, fault] = [walk.digest.value, walk.notes.value.find(({ habit }) => habit)];
    const bar = (
      <>
        <IconButton icon="back" label={t("back")} onClick={goBack} />
        <h1 class="title">
          <b>{t("review")}</b>{" "}
          {digest && (
            <small>
              {t("coach.accuracy")} <Accuracy value={digest.accuracy} />
            </small>
          )}
        </h1>
        <GamePicker route={route} game={game} count={source.record.games.length} />
        <IconButton icon="menu" label={t("review.moves")} onClick={openMoves} />
        <IconButton
          icon="proof"
          label={t("proof")}
          onClick={() => openProof(source, game, played)}
        />
        {!digest && (
          <progress class="loading" value={walk.progress.value} aria-label={t("coach.working")} />
        )}
      </>
    );
    return (
      <Table
        look="review"
        driver={walk.driver}
        bar={bar}
        status={<Comment walk={walk} />}
        actions={<Steps walk={walk} />}
      >
        <div class="chances">
          <Graph walk={walk} />
          <IconButton icon="analysis" label={t("analysis")} onClick={() => walk.openBoard()} />
          {fault && (
            <Button look="gold" onClick={() => walk.practise({ ply: fault.ply, set: "game" })}>
              {t("practice.start")}
            </Button>
          )}
        </div>
        <section class="log">
          <h2>{t("review.moves")}</h2>
          <MoveList walk={walk} />
        </section>
      </Table>
    );
  };
}
