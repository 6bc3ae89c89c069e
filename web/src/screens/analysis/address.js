// What the board's address names, and the address of what is on the board.

import { messageOf, UserError } from "../../base/errors.js";
import { fragment, linkedFile, positionLink, query } from "../../data/matches/links.js";
import { ask } from "../../data/python/client.js";
import { sourceOf } from "../review/source.js";
import { sharedSteps } from "./tree.js";

/** @import {Route} from "../../base/types.js" */
/** @import {Shown, Start} from "./study.js" */

/**
 * @typedef {object} Opened
 * @property {Start} start
 * @property {string[]} line
 * @property {string[][]} lines
 * @property {string[]} played the record's own line
 * @property {string} [id] of the save
 */

/** @param {Route} route @returns {Promise<Opened>} */
async function openRecord(route) {
  const { params, signal } = route;
  const { record, id } = await sourceOf(route); // which refuses what may not be seen yet
  const start = { record, game: Number(params.get("game") ?? record.games.length) };
  const { line: played } = await ask({ do: "recorded_line", ...start }, { signal });
  const ply = Math.max(0, Number(params.get("ply") ?? played.length) || 0);
  const line = [...played.slice(0, ply), ...(params.get("line")?.match(/[^,]+/g) ?? [])];
  return { start, line, lines: history.state?.board?.lines ?? [played], played, id };
}

/** @param {Route} route @returns {Promise<Opened>} */
async function openPosition(route) {
  // After a reload, the lines still start where they did.
  if (history.state?.board) return { ...history.state.board, played: [] };
  const [file, cut] = [
    linkedFile("position", location.hash),
    new UserError({ key: "error.cut_position" }),
  ];
  if (!file) throw cut;
  if (/"games"\s*:/.test(atob(file))) {
    history.replaceState(history.state, "", location.href.replace("#position=", "#record="));
    return openRecord(route);
  }
  const { position, line } = await ask(
    { do: "read_position", file },
    { signal: route.signal },
  ).catch((error) => {
    throw messageOf(error).key === "error.not_json" ? cut : error;
  });
  return { start: { position }, line, lines: [], played: [] };
}

/** Nothing, if a position has yet to be set up. @param {Route} route */
export function openedBy(route) {
  if (route.params.has("id") || location.hash.startsWith("#record=")) return openRecord(route);
  return location.hash.startsWith("#position=") ? openPosition(route) : undefined;
}

/** With no `id` it works on any device. @param {Pick<Opened, "start" | "played" | "id">} opened @param {Shown} shown */
export function addressOf({ start: { record, game }, played, id }, { line, link }) {
  if (link) return positionLink(link);
  const ply = sharedSteps(line, played);
  const place = query({ view: "analysis", id, game, ply, line: line.slice(ply).join() });
  return id ? place : place + fragment("record", record);
}
