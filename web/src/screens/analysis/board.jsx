// ?view=analysis: a position with every move ranked, or else the editor that sets one up.

import { signal } from "@preact/signals";
import { sharedUrl, siteUrl } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { Table } from "../../table/table.jsx";
import { openDialog } from "../../ui/dialog.jsx";
import { copy } from "../../ui/files.jsx";
import { usePage } from "../../ui/page.jsx";
import { go, goBack } from "../../ui/router.js";
import { Button, IconButton } from "../../ui/widgets.jsx";
import { addressOf, openedBy } from "./address.js";
import { draftOf } from "./draft.js";
import { Editor } from "./editor.jsx";
import { Lines, partsOf } from "./lines.jsx";
import { openPlayOn } from "./play-on.jsx";
import { Ranker } from "./ranker.js";
import { Ranking } from "./ranking.jsx";
import { Study } from "./study.js";
import { startsWith, visiting } from "./tree.js";
import { CardPicker, questionOf, TheirButtons } from "./unknown.jsx";

/** @import {Route} from "../../base/types.js" */

/** @param {Study} study @param {string[][]} lines @param {string[]} played */
function openMenu(study, lines, played) {
  const { link, asks } = study.shown.value;
  const edited = link?.then ? study.start.position : link;
  openDialog(t("analysis.lines"), (close) => (
    <>
      <Lines {...{ study, lines, played }} onSeek={close} />
      <div class="row">
        <Button onClick={() => go("?view=analysis", { draft: draftOf(edited) })}>
          {t(edited ? "analysis.edit" : "analysis.new")}
        </Button>
        {asks === "card" && (
          <Button onClick={() => [close(), openPlayOn(study)]}>{t("analysis.play_on")}</Button>
        )}
      </div>
    </>
  ));
}

/** @param {{study: Study, next?: string}} props `next` is the step that was last tried from here */
function Steps({ study, next }) {
  const { asks, guess, buttons, line } = study.shown.value;
  const middle =
    asks === "draw" ? (
      <Button onClick={() => study.draw(guess, true)}>{t("analysis.guess")}</Button>
    ) : asks === "card" && buttons.length ? (
      <TheirButtons study={study} />
    ) : (
      <Button
        aria-disabled={asks === "nothing"}
        onClick={() => asks !== "nothing" && openPlayOn(study)}
      >
        {t("analysis.play_on")}
      </Button>
    );
  return (
    <>
      <IconButton
        icon="back"
        label={t("review.previous")}
        off={!line.length}
        onClick={study.back}
      />
      {middle}
      <IconButton
        icon="forward"
        label={t("review.next")}
        off={!next}
        onClick={() => next && study.play(next)}
      />
    </>
  );
}

/** @param {Route} route */
export async function analysisScreen(route) {
  const opened = await openedBy(route);
  if (!opened) return () => <Editor route={route} />;
  const { start, played } = opened;
  const [lines, ranker] = [signal(opened.lines), new Ranker(route.signal)];
  const study = new Study(route, start, (shown) => {
    const { line, asks } = shown;
    if (asks !== "draw") lines.value = visiting(lines.value, line);
    const board = { lines: lines.value, ...(start.position && { start, line }) };
    history.replaceState({ ...history.state, board }, "", siteUrl(addressOf(opened, shown)));
    ranker.rank(asks === "move" ? { ...start, line } : undefined);
  });
  await study.show(opened.line);
  return function Board() {
    usePage(t("analysis"));
    const [shown, ranking] = [study.shown.value, ranker.ranking.value];
    const { line, asks } = shown;
    /** @param {string[]} [one] */
    const nextIn = (one = []) => (startsWith(one, line) ? one[line.length] : undefined);
    const [isAsking, [inGame]] = [
      asks === "card" || asks === "draw",
      partsOf(nextIn(played) ?? ""),
    ];
    const bar = (
      <>
        <IconButton icon="back" label={t("back")} onClick={goBack} />
        <h1 class="title">
          <b>{t("analysis.short")}</b>{" "}
          {start.record && <small>{t("place.move", { number: line.length + 1 })}</small>}
        </h1>
        <IconButton
          icon="link"
          label={t("analysis.copy")}
          onClick={() => copy(sharedUrl(addressOf({ start, played }, shown)))}
        />
        <IconButton
          icon="menu"
          label={t("analysis.lines")}
          onClick={() => openMenu(study, lines.value, played)}
        />
        {ranker.thinking.value && <progress class="loading" aria-label={t("analysis.thinking")} />}
      </>
    );
    return (
      <Table
        look="review analysis"
        driver={study.driver}
        bar={bar}
        status={isAsking && questionOf(shown)}
        actions={<Steps study={study} next={nextIn(lines.value[0])} />}
      >
        <section class="answers" aria-label={t("analysis.ranking")}>
          {isAsking && <CardPicker study={study} />}
          {ranking && <Ranking key={`${line}`} {...{ study, ranker, ranking, inGame }} />}
          {asks === "nothing" && shown.guessedDraw && (
            <p class="aside">{t("analysis.guessed_draw")}</p>
          )}
          <div class={asks === "nothing" ? "" : "when-wide"}>
            <h2>{t("analysis.lines")}</h2>
            <Lines study={study} lines={lines.value} played={played} />
          </div>
        </section>
      </Table>
    );
  };
}
