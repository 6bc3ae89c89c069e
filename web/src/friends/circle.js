// ?circle=ID is a circle's board, and ?join=INVITATION the way in.
import { today } from "../base/days.js";
import { UserError } from "../base/errors.js";
import { t } from "../base/i18n.js";
import { settings } from "../base/settings.js";
import { query } from "../matches/links.js";
import { confirmed } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { go, render } from "../ui/router.js";
import { button, iconButton, linkButton, panel, row, showPage } from "../ui/widgets.js";
import { enterForm, myCircles } from "./circles.js";
import { request } from "./requests.js";
import { invitation, orNotify } from "./widgets.js";

/** @import {CircleBoard, Member, Route} from "../base/types.js" */
/** @import {Child} from "../ui/dom.js" */

const CHECKING = 4_000;

/** @param {Member[]} members @param {string} you @param {(member: Member) => number} scoreOf @param {(member: Member) => Child} detail */
function standings(members, you, scoreOf, detail) {
  const sorted = [...members].sort((a, b) => scoreOf(b) - scoreOf(a));
  const rows = sorted.map((member) =>
    h(
      "tr",
      { "aria-current": member.id === you && "true" },
      h("td", {}, 1 + sorted.findIndex((other) => scoreOf(other) === scoreOf(member))),
      h("th", { scope: "row" }, h("bdi", {}, member.name)),
      h("td", {}, detail(member)),
      h("td", {}, scoreOf(member) < 0 ? "…" : scoreOf(member)),
    ),
  );
  return rows.length
    ? h("table", { class: "standings" }, h("tbody", {}, ...rows))
    : h("p", { class: "aside" }, t("circle.none"));
}

/** @param {CircleBoard} board */
function scores({ members, you, date }) {
  const absent = members.filter((member) => !member.today);
  const names = absent.flatMap(({ name }, at) => [at > 0 && ", ", h("bdi", {}, name)]);
  const play = linkButton(t("circle.play"), query({ play: "daily", level: settings.level }), {
    class: "button gold",
  });
  return [
    panel(
      t("circle.today"),
      standings(
        members.filter((member) => member.today),
        you,
        ({ today }) => today?.score ?? -1,
        ({ today }) => t(`level.${today?.level}`),
      ),
      absent.length > 0 && h("p", {}, `${t("circle.yet")} `, ...names),
      date === today() && absent.some(({ id }) => id === you) && play,
    ),
    panel(
      t("circle.week"),
      standings(
        members.filter(({ week }) => week.days),
        you,
        ({ week }) => week.score,
        ({ week }) => t("circle.days", { count: week.days }),
      ),
    ),
  ];
}

/** @param {CircleBoard} board @param {string} circle @param {string} key */
function membership({ members, you, founder, invitation: code }, circle, key) {
  /** @param {string} member */
  const takeOut = (member) =>
    request("DELETE /circles/{circle}/members/{member}", { path: { circle, member }, key });
  /** @param {string} title @param {string} text @param {() => Promise<unknown>} action */
  const ifSure = (title, text, action) => async () =>
    (await confirmed(title, text)) && orNotify(action());
  const renew = ifSure(t("circle.renew"), t("circle.renew_text"), () =>
    request("POST /circles/{circle}/invitation", { path: { circle }, key }).then(render),
  );
  const leave = ifSure(t("circle.leave"), t("circle.leave_text"), () =>
    takeOut(you).then(() => go("?view=friends", { replace: true })),
  );
  const rows = members.map(({ id, name }) => {
    const label = t("circle.remove", { name });
    const remove = ifSure(label, t("circle.remove_text"), () => takeOut(id).then(render));
    const about = h(
      "span",
      {},
      h("bdi", {}, name),
      h("small", {}, id === founder && t("circle.founder")),
    );
    return h("li", {}, about, you === founder && id !== you && iconButton("close", label, remove));
  });
  return [
    panel(
      t("friends.invite"),
      invitation(query({ join: code })),
      you === founder && button(t("circle.renew"), renew),
    ),
    panel(
      t("circle.members"),
      h("ol", { class: "guests" }, ...rows),
      row(button(t("circle.leave"), leave)),
    ),
  ];
}

/** @param {Route} route @param {string} code */
async function invited(route, code) {
  const path = { invitation: code };
  const [{ circle, title }, mine] = await Promise.all([
    request("GET /invitations/{invitation}", { path }),
    myCircles(),
  ]);
  if (route.signal.aborted) return;
  if (mine.some((one) => one.circle === circle)) return go(query({ circle }), { replace: true });
  const form = enterForm(t("circle.join"), (body) =>
    request("POST /invitations/{invitation}", { path, body }),
  );
  showPage(route, title, h("p", {}, t("circle.text")), form);
}

/** @param {Route} route */
export async function circleView(route) {
  const [id, code] = ["circle", "join"].map((name) => route.params.get(name)?.trim().toLowerCase());
  if (code) return invited(route, code);
  const own = (await myCircles()).find(({ circle }) => circle === id);
  if (!own) throw new UserError({ key: "friends.error.no_circle" });
  const { circle, key } = own;
  const fetchBoard = () => request("GET /circles/{circle}", { path: { circle }, key });
  let board = await fetchBoard();
  const tables = h("div", { class: "stack" }, ...scores(board));
  showPage(route, board.title, tables, ...membership(board, circle, key));
  const timer = setInterval(async () => {
    if (route.signal.aborted || !board.members.some(({ today }) => today?.status === "pending"))
      return clearInterval(timer);
    board = await fetchBoard().catch(() => board);
    tables.replaceChildren(...scores(board));
  }, CHECKING);
}
