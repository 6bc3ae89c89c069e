// How the player is getting on: accuracy over time and by stage, and the costliest habits.

import { percent, t } from "../../base/i18n.js";
import { overviewOf } from "../../data/coach/analysis.js";
import { practiceLink } from "../../data/matches/links.js";
import {
  faultsOf,
  faultsToPractise,
  finishedGames,
  habitsOf,
  RECENT_GAMES,
  savesToLearnFrom,
} from "../../data/player/practice.js";
import { LineChart } from "../../ui/chart.jsx";
import { follow, useFollowed } from "../../ui/follow.js";
import { Page } from "../../ui/page.jsx";
import { Button, Figures, Panel } from "../../ui/widgets.jsx";
import { Accuracy } from "../shared/accuracy.jsx";
import { useReviews } from "../shared/reviews.js";

/** @import {Route, Save} from "../../base/types.js" */

const [SHOWN_HABITS, CHARTED_GAMES] = [3, 100];

/** @param {{games: {save: Save, game: number}[]}} props the latest first */
function AccuracyPanel({ games }) {
  const digests = games.flatMap(({ save, game }) => save.digests?.[game] ?? []);
  const values = games
    .flatMap(
      ({ save, game }) => save.digests?.[game]?.accuracy ?? save.earlierAccuracy?.[game] ?? [],
    )
    .slice(0, CHARTED_GAMES)
    .reverse();
  const guides = [40, 50, 60, 70, 80, 90, 100].map((value) => ({
    value,
    label: percent(value / 100),
  }));
  const recent = useFollowed(() => overviewOf(digests.slice(0, RECENT_GAMES)), [digests.length]);
  return (
    <Panel title={t("coach.accuracy")}>
      {values.length > 1 && <LineChart values={values} guides={guides} margin={8} />}
      <p class="unseen">
        {values
          .slice(-RECENT_GAMES)
          .map((value) => percent(value / 100))
          .join(", ")}
      </p>
      {recent && (
        <Figures
          of={Object.entries(recent.stages).map(([stage, value]) => [
            `stage.${stage}`,
            <Accuracy value={value} />,
          ])}
        />
      )}
    </Panel>
  );
}

/** @param {ReturnType<typeof habitsOf>[0] & {saves: Save[], games: number}} props */
function Habit({ name, faults, cost, saves, games }) {
  const [due] = faultsToPractise(saves, name);
  return (
    <Panel title={t(`habit.${name}`)}>
      <p>
        {t("habit.times", { count: faults.length })} {t("habit.games", { count: games })}{" "}
        {t("habit.cost", { text: percent(cost / faults.length) })}
      </p>
      {due ? (
        <Button href={practiceLink(due, name)}>{t("practice.start")}</Button>
      ) : (
        <p class="aside">{t("practice.none")}</p>
      )}
    </Panel>
  );
}

/** @param {Route} route */
export async function progressScreen(route) {
  const data = await follow(route, () => savesToLearnFrom(CHARTED_GAMES));
  return function Progress() {
    const [saves, games] = [data.value, finishedGames(data.value)];
    const recent = games.slice(0, RECENT_GAMES);
    const reviewed = recent.filter(({ save, game }) => save.digests?.[game]);
    // A backup holds what was practised, but no reviews.
    const working = useReviews([...recent, ...games.filter(({ save }) => save.practice)]);
    const news = working
      ? t("progress.working", { count: reviewed.length, limit: recent.length })
      : !games.length && t("progress.none");
    const due = faultsToPractise(saves, "due");
    return (
      <Page title={t("progress")} wide>
        <p role="status">{news}</p>
        {due[0] && (
          <Button look="gold" href={practiceLink(due[0], "due")}>
            {t("learn.due", { count: due.length })}
          </Button>
        )}
        {reviewed.length > 0 && <AccuracyPanel games={games} />}
        {habitsOf(reviewed.flatMap(faultsOf))
          .slice(0, SHOWN_HABITS)
          .map((habit) => (
            <Habit key={habit.name} {...habit} saves={saves} games={reviewed.length} />
          ))}
      </Page>
    );
  };
}
