import { untracked } from "@preact/signals";
import { useState } from "preact/hooks";
import { t, withTexts } from "../../base/i18n.js";
import { loadCoach } from "../../data/coach/load.js";
import { isForTwo, titleOf } from "../../data/matches/labels.js";
import { visitTally } from "../../data/player/visit.js";
import { python } from "../../data/python/client.js";
import { allows } from "../../data/saves/save.js";
import { chooseLead } from "../../table/choices.jsx";
import { MoveButtons, Table } from "../../table/table.jsx";
import { useFollowed, useJob } from "../../ui/follow.js";
import { usePage } from "../../ui/page.jsx";
import { Button, IconButton } from "../../ui/widgets.jsx";
import { PythonProgress } from "../shared/loading.jsx";
import { Scores } from "./bar.jsx";
import { listenToKeys } from "./keys.js";
import { BoutLog, openLastBout } from "./memory.jsx";
import { openMenu } from "./menu.jsx";

/** @import {Children, Match, Tally} from "../../base/types.js" */
/** @import {Company} from "../../table/seats.jsx" */
/** @import {Game} from "./game.js" */
/** @import {Update} from "./transport.js" */

/**
 * What a table of friends adds to a game.
 * @typedef {object} Friends
 * @property {Company} company
 * @property {Tally} tally
 * @property {Children} button
 * @property {Children} notice
 * @property {Children} moves in place of the usual buttons
 * @property {(close: () => unknown) => Children} menu
 * @property {string} title
 */

export const loadResult = withTexts("daily", () => import("../result/result.jsx"));

const ASSISTS = /** @type {const} */ (["hint", "undo", "track"]);

/** @param {{game: Game, update: Update, moves?: Children}} props */
function Controls({ game, update: { match, screen }, moves }) {
  const { driver } = game;
  if (screen.canSkip)
    return (
      <Button look="gold" onClick={() => game.send("skip")}>
        {t("action.skip")}
      </Button>
    );
  /** @param {(typeof ASSISTS)[number]} name */
  function assist(name) {
    const off = screen.state !== "your-turn" || (name === "undo" && !screen.canUndo);
    return (
      <IconButton
        icon={name}
        label={t(`assist.${name}`)}
        off={off}
        data-guarded=""
        onClick={() => game.assist(name)}
      />
    );
  }
  const several = () => chooseLead(screen.leads, driver.answerer());
  return (
    <>
      {allows(match).assists && <div class="assists">{ASSISTS.map(assist)}</div>}
      {screen.leads.length > 0 && (
        <Button data-guarded="" onClick={several}>
          {t("action.several")}
        </Button>
      )}
      {moves ?? <MoveButtons driver={driver} />}
    </>
  );
}

/** Has the coach follow a game for two from its first move, and any other once it ends. @param {Match} match @param {boolean} ends */
function useFollower(match, ends) {
  const [progress, setProgress] = useState(/** @type {number | null} */ (0));
  const { counted, solo } = allows(match);
  const wanted = counted && (ends || (solo && isForTwo(match) && match.summary.begun));
  /** @param {AbortSignal} signal */
  const start = async (signal) => new (await loadCoach()).Follower(match.id, signal, setProgress);
  useJob((signal) => wanted && start(signal).catch(() => setProgress(null)), [wanted]);
  return progress;
}

/** @param {{game: Game, update: Update, friends?: Friends}} props */
export function GameTable({ game, update, friends }) {
  const [{ driver }, { match, screen }] = [game, update];
  const { summary } = match;
  const ends = Boolean(screen.ending);
  // Until it is needed, the result waits for Python, which has more use for the connection.
  const { Result } =
    useFollowed(async () => {
      if (!ends && !python.ready.value) return;
      return loadResult().catch((error) => void (ends && game.fail(error)));
    }, [ends]) ?? {};
  const asks = driver.phase.value === "choosing" && (Result || !ends);
  usePage(friends?.title ?? titleOf(match), asks ? screen.state : "waiting");
  useJob((signal) => listenToKeys(driver, signal), []);
  const progress = useFollower(match, ends);
  const counts = !friends && summary.mode === "game";
  const visit = useFollowed(
    async () => (counts ? untracked(() => visitTally(summary)) : null),
    [summary.results.length],
  );
  const tally = friends?.tally ?? visit;
  const company = screen.seats.map((_, seat) => ({
    ...friends?.company[seat],
    says: game.talk.value[seat]?.text,
  }));
  const bar = (
    <>
      <IconButton
        icon="menu"
        label={t("menu")}
        onClick={() => openMenu(game, update, friends?.menu)}
      />
      <Scores match={match} screen={screen} tally={tally} />
      {friends?.button ?? <PythonProgress />}
    </>
  );
  const next = () => driver.isChoosing && game.send("next");
  const result = screen.ending && driver.seen.value && Result && (
    <Result
      ending={screen.ending}
      params={game.route.params}
      fresh={game.endedInView}
      {...{ match, screen, tally, company, next, progress }}
    >
      {friends?.notice}
    </Result>
  );
  return (
    <Table
      {...{ driver, bar, company }}
      news={game.news.value}
      status={!result && friends?.notice}
      cover={result}
      lookBack={() => openLastBout(screen)}
      actions={<Controls game={game} update={update} moves={friends?.moves} />}
    >
      <BoutLog screen={screen} />
    </Table>
  );
}
