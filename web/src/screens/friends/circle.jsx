// ?circle=ID is a circle's board, and ?join=INVITATION the way in.

import { LEVELS } from "../../../generated/constants.js";
import { changes } from "../../base/changes.js";
import { today } from "../../base/days.js";
import { UserError } from "../../base/errors.js";
import { t } from "../../base/i18n.js";
import { opponentName } from "../../base/opponents.js";
import { settings } from "../../base/settings.js";
import { sleep } from "../../base/sleep.js";
import { query } from "../../data/matches/links.js";
import { confirmed } from "../../ui/dialog.jsx";
import { follow } from "../../ui/follow.js";
import { orNotify } from "../../ui/notices.js";
import { Page } from "../../ui/page.jsx";
import { go } from "../../ui/router.js";
import { Button, Grid, IconButton, Panel } from "../../ui/widgets.jsx";
import { codeIn, Invite } from "./invite.jsx";
import { EntryForm, myCircles } from "./membership.jsx";
import { request } from "./requests.js";

/** @import {CircleBoard, Member, Route} from "../../base/types.js" */

const [CHECKING, REFRESHING] = [4_000, 12_000];

/** @typedef {Member & {level: string, score: number, detail: string}} Row a score that is still being checked is negative */

/** @param {{rows: Row[], you: string}} props */
function Ranking({ rows, you }) {
  const ranked = [...rows].sort((a, b) => b.score - a.score);
  const cells = ranked.map(({ name, score, detail }) => [
    1 + ranked.findIndex((other) => other.score === score),
    <bdi>{name}</bdi>,
    detail,
    score < 0 ? "…" : score,
  ]);
  const current = ranked.findIndex(({ id }) => id === you);
  return <Grid look="ranking standings" rows={cells} named={1} current={current} />;
}

/** Scores against different opponents cannot be compared, so each has its own list. @param {{rows: Row[], you: string}} props */
function Standings({ rows, you }) {
  if (!rows.length) return <p class="aside">{t("circle.none")}</p>;
  return [...LEVELS].reverse().map((level) => {
    const own = rows.filter((row) => row.level === level);
    return (
      own.length > 0 && [
        <h3>{t("circle.against", { name: opponentName(level) })}</h3>,
        <Ranking rows={own} you={you} />,
      ]
    );
  });
}

/** @param {{board: CircleBoard}} props */
function Scores({ board: { members, you, date } }) {
  const absent = members.filter((member) => !member.today);
  const day = members.flatMap((one) =>
    one.today ? { ...one, level: one.today.level, score: one.today.score ?? -1, detail: "" } : [],
  );
  const week = members.flatMap((one) =>
    Object.entries(one.week_by_level).map(([level, { score, days }]) => ({
      ...one,
      ...{ level, score, detail: t("circle.days", { count: days }) },
    })),
  );
  const canPlay = date === today() && absent.some(({ id }) => id === you);
  return (
    <>
      <Panel title={t("circle.today")}>
        <Standings rows={day} you={you} />
        {absent.length > 0 && (
          <p>
            {t("circle.yet")} {absent.map(({ name }, at) => [at > 0 && ", ", <bdi>{name}</bdi>])}
          </p>
        )}
        {canPlay && (
          <Button look="gold" href={query({ play: "daily", level: settings.level })}>
            {t("circle.play")}
          </Button>
        )}
      </Panel>
      <Panel title={t("circle.week")}>
        <Standings rows={week} you={you} />
      </Panel>
    </>
  );
}

/** @param {string} title @param {string} text @param {() => Promise<unknown>} action */
const ifSure = (title, text, action) => async () =>
  (await confirmed(title, t(text))) && orNotify(action());

/** @param {Route} route */
export async function circleScreen(route) {
  const own = (await myCircles()).find(({ circle }) => circle === codeIn(route, "circle"));
  if (!own) throw new UserError({ key: "friends.error.no_circle" });
  const [{ circle, key }, edits] = [own, changes()];
  const board = await follow(route, () => {
    edits.follow();
    return request("GET /circles/{circle}", { path: { circle }, query: { date: today() }, key });
  });
  const isChecking = () => board.value.members.some((one) => one.today?.status === "pending");
  async function keepUp() {
    while (!route.signal.aborted) {
      await sleep(isChecking() ? CHECKING : REFRESHING);
      if (!document.hidden) edits.announce();
    }
  }
  keepUp();
  document.addEventListener("visibilitychange", edits.announce, { signal: route.signal });
  /** @param {string} member */
  const takeOut = (member) =>
    request("DELETE /circles/{circle}/members/{member}", { path: { circle, member }, key });
  const renew = () =>
    request("POST /circles/{circle}/invitation", { path: { circle }, key }).then(edits.announce);
  return function Circle() {
    const { title, members, you, founder, invitation } = board.value;
    const leave = () => takeOut(you).then(() => go("?view=friends", { replace: true }));
    const rows = members.map(({ id, name }) => {
      const label = t("circle.remove", { name });
      const remove = ifSure(label, "circle.remove_text", () => takeOut(id).then(edits.announce));
      return (
        <li key={id}>
          <span>
            <bdi>{name}</bdi>
            <small>{id === founder && t("circle.founder")}</small>
          </span>
          {you === founder && id !== you && (
            <IconButton icon="close" label={label} onClick={remove} />
          )}
        </li>
      );
    });
    return (
      <Page title={title} wide>
        <Scores board={board.value} />
        <Invite address={query({ join: invitation })}>
          {you === founder && (
            <Button onClick={ifSure(t("circle.renew"), "circle.renew_text", renew)}>
              {t("circle.renew")}
            </Button>
          )}
        </Invite>
        <Panel title={t("circle.members")}>
          <ol class="guests">{rows}</ol>
          <Button onClick={ifSure(t("circle.leave"), "circle.leave_text", leave)}>
            {t("circle.leave")}
          </Button>
        </Panel>
      </Page>
    );
  };
}

/** @param {Route} route */
export async function joinScreen(route) {
  const path = { invitation: codeIn(route, "join") };
  if (!path.invitation) throw new UserError({ key: "friends.error.link" });
  const [{ circle, title }, mine] = await Promise.all([
    request("GET /invitations/{invitation}", { path }),
    myCircles(),
  ]);
  if (route.signal.aborted) return;
  if (mine.some((one) => one.circle === circle)) return go(query({ circle }), { replace: true });
  return () => (
    <Page title={title}>
      <Panel>
        <p>{t("circle.text")}</p>
        <EntryForm
          action={t("circle.join")}
          send={(body) => request("POST /invitations/{invitation}", { path, body })}
        />
      </Panel>
    </Page>
  );
}
