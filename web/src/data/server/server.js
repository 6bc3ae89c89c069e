// Calling the server's routes, each with the types that Python gives it.

import { siteUrl } from "../../base/assets.js";
import { UserError } from "../../base/errors.js";

/** @import {Refusal, Routes} from "../../base/types.js" */

/** @typedef {{key?: string, cache?: RequestCache}} Options `key` is the player's secret */
/** @typedef {Options & {path?: Record<string, string | number>, query?: object, body?: object}} AnyRequest */

const ADDRESS = document.querySelector("meta[name=leaderboard]")?.getAttribute("content");
const PATIENCE = 15_000;

export const hasLeaderboard = Boolean(ADDRESS);

/**
 * For a route whose answer is not one piece of JSON.
 * @template {keyof Routes} Route
 * @param {Route} route @param {Routes[Route]["request"] & Options} request @param {AbortSignal} signal
 */
export function fetchRoute(route, request, signal) {
  /** @type {AnyRequest} */
  const { path = {}, query = {}, body, key, cache } = request;
  const [method, pattern = ""] = route.split(" ");
  const filled = pattern.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name] ?? ""));
  const url = new URL(`api${filled}`, siteUrl(ADDRESS ?? ""));
  url.search = `${new URLSearchParams(Object.entries(query))}`;
  // No content type, so that the browser needs no preflight for a request with no key.
  const headers = key ? { authorization: `Bearer ${key}` } : undefined;
  return fetch(url, { method, headers, body: JSON.stringify(body), cache, signal });
}

/**
 * Throws a UserError whose `code` is set if the server itself refused.
 * @template {keyof Routes} Route
 * @param {Route} route @param {Routes[Route]["request"] & Options} request
 * @returns {Promise<Routes[Route]["reply"]>}
 */
export async function call(route, request) {
  const response = await fetchRoute(route, request, AbortSignal.timeout(PATIENCE)).catch(
    () => null,
  );
  const data = await response?.json().catch(() => null);
  if (response?.ok && data) return data;
  /** @type {Refusal | undefined} */
  const refusal = data;
  const status = refusal ? (response?.status ?? 0) : 0;
  throw new UserError({ key: "error.leaderboard", code: refusal?.code ?? "", status });
}
