import { daysAfter, today } from "../../base/days.js";
import { t, timeLabel } from "../../base/i18n.js";
import { settings } from "../../base/settings.js";
import { Hero, Portrait } from "../../cards/portrait.jsx";
import { tableTags, tagsOf, titleOf } from "../../data/matches/labels.js";
import { query } from "../../data/matches/links.js";
import { resume } from "../../data/matches/resume.js";
import { chosenGame } from "../../data/matches/tables.js";
import { applyUpdate, updateIsReady } from "../../data/offline.js";
import { ownTables } from "../../data/player/guest.js";
import { loadTotals } from "../../data/player/statistics.js";
import { mayBeCleared } from "../../data/saves/persistence.js";
import { allows, rankedId } from "../../data/saves/save.js";
import { listSaves, loadSave } from "../../data/saves/saves.js";
import { offersFriends } from "../../data/server/leaderboard.js";
import { openDialog } from "../../ui/dialog.jsx";
import { follow } from "../../ui/follow.js";
import { remember } from "../../ui/forms.jsx";
import { usePage } from "../../ui/page.jsx";
import { go } from "../../ui/router.js";
import { Button, Tile } from "../../ui/widgets.jsx";
import { OpponentTile } from "../shared/choosers.jsx";
import { PythonProgress } from "../shared/loading.jsx";
import { StartButtons } from "../shared/starting.jsx";
import { Today } from "./today.jsx";

/** @import {Brief, Route} from "../../base/types.js" */

/** The latest, with the rest behind it. @param {{saves: Brief[]}} props */
function Unfinished({ saves }) {
  const table = ownTables().find(({ state }) => state === "playing");
  const all = saves.map((save) => ({
    title: titleOf(save),
    tags: tagsOf(save),
    when: timeLabel(save.updated),
    open: () => resume(save),
  }));
  if (table)
    all.unshift({
      title: t("kind.friends"),
      tags: table.names.split(", "),
      when: "",
      open: () => go(query({ table: table.id })),
    });
  const [latest] = all;
  const list = () =>
    openDialog(t("home.unfinished"), () =>
      all.map(({ title, tags, when, open }) => (
        <Tile icon="play" title={title} onClick={open}>
          {[...tags, when].filter(Boolean).join(" · ")}
        </Tile>
      )),
    );
  return (
    latest && (
      <div class="row unfinished">
        <Tile look="red" icon="play" title={t("continue")} onClick={latest.open}>
          {[latest.title, ...latest.tags.slice(0, 1)].join(" · ")}
        </Tile>
        {all.length > 1 && (
          <Button aria-label={`+${all.length - 1}: ${t("home.unfinished")}`} onClick={list}>
            +{all.length - 1}
          </Button>
        )}
      </div>
    )
  );
}

/** One at a time. @param {{isNew: boolean, atRisk: boolean}} props */
function Offer({ isNew, atRisk }) {
  if (updateIsReady()) return <Button onClick={applyUpdate}>{t("update.ready")}</Button>;
  if (!isNew && (!atRisk || settings.keepingDeclined)) return null;
  const [name, href] = isNew ? ["guide", "?play=tutorial"] : ["keep", "?view=settings#data"];
  return (
    <a class="offer" href={href} onClick={() => isNew || remember({ keepingDeclined: true })}>
      <span>
        {t(`${name}.offer`)} <b>{t(`${name}.start`)}</b>
      </span>
    </a>
  );
}

/** @param {Route} route */
export async function homeScreen(route) {
  const data = await follow(route, () =>
    Promise.all([
      loadTotals(),
      listSaves("open", { count: 30 }),
      listSaves("unkept", { count: 1 }),
      loadSave(rankedId(today())),
      loadSave(rankedId(daysAfter(today(), -1))),
      listSaves("puzzles", { count: 30 }),
      mayBeCleared(),
    ]),
  );
  return function Home() {
    usePage("");
    const [totals, open, [lesson], attempt, yesterdays, tries, unsafe] = data.value;
    // Today's attempt has its own tile, and of what History does not keep only the latest matters.
    const unfinished = open.filter((save) =>
      allows(save).kept ? save.id !== attempt?.id : save.id === lesson?.id,
    );
    const played = totals.records.length > 0;
    const { level, levels, rules } = chosenGame();
    const table = [...(levels.length ? [t("tag.mixed")] : []), ...tableTags(rules)];
    return (
      <div class="home">
        <PythonProgress />
        <header>
          <Hero />
          <h1 tabIndex={-1}>{t("title")}</h1>
          <p>{t("tagline")}</p>
        </header>
        <div class="choices">
          <Today {...{ attempt, yesterdays, totals, tries }} />
          <section class="duel" aria-label={t("home.play")}>
            <OpponentTile level={level}>{table.join(" · ") || t("home.classic")}</OpponentTile>
            <StartButtons />
          </section>
          {offersFriends() && <Tile icon="friends" title={t("friends")} href="?view=friends" />}
          <Unfinished saves={unfinished} />
          <Offer isNew={!played && !open.length && !lesson} atRisk={played && unsafe} />
          <nav class="row">
            <Tile icon="rules" title={t("learn")} href="?view=learn" />
            <Tile
              picture={<Portrait of={settings.portrait} />}
              title={t("you.door")}
              href="?view=you"
            />
          </nav>
        </div>
      </div>
    );
  };
}
