import { UserError } from "./errors.js";
import { readLocal, writeLocal } from "./local.js";
import { isMissing } from "./missing.js";

const PATIENCE = 20_000;
// Links change the query, but never the path: some hosts refuse a folder's address.
const PAGE = new URL(location.pathname, location.href);
/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content");
// `durak serve` fills the page in as it sends it, so a stored copy may tell of an earlier run.
const MAY_BE_STALE = meta("leaderboard") === "./" && Boolean(navigator.serviceWorker?.controller);

/** Of a file, or of the page with a query. @param {string} [path] */
export const siteUrl = (path = "") => new URL(path, PAGE).href;

/** The same page, at the address that its host wants shared. @param {string} [query] */
export function sharedUrl(query = "") {
  const latest = MAY_BE_STALE ? readLocal("address")?.url : null;
  return new URL(query, String(latest ?? meta("address") ?? "") || PAGE).href;
}

export async function refreshSharedUrl() {
  const answer = MAY_BE_STALE && (await fetchAll("address.txt", "no-cache"));
  if (answer) writeLocal("address", { url: await answer.text() });
}

/**
 * Replaces the bad answers that the browser has cached: this file's, and any other asset's.
 * Good ones stay, since together they are megabytes.
 * @param {unknown} file
 */
export async function refetch(file) {
  const { loader, downloads } = ASSETS.runtime.small; // the worker's requests are not in our list
  const asked = performance.getEntriesByType("resource").map(({ name }) => name);
  const urls = new Set([...asked, ...[loader, ...downloads].map(siteUrl)]);
  const named = file ? siteUrl(String(file).replace(/^(?!assets\/)/, "assets/")) : "";
  if (named) urls.add(named);
  const assets = [...urls].filter((url) => url.startsWith(siteUrl("assets/")));
  await Promise.all(
    assets.map(
      async (url) => (url === named || (await badlyCached(url))) && fetchAll(url, "reload"),
    ),
  );
}

/** @param {string} url */
async function badlyCached(url) {
  const kept = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  kept?.body?.cancel();
  const mistyped = url.endsWith(".js") && !kept?.headers.get("content-type")?.includes("script");
  return kept && (isMissing(kept) || mistyped);
}

/** @param {string} file @param {RequestCache} cache */
async function fetchAll(file, cache) {
  try {
    const response = await fetch(siteUrl(file), { cache, signal: AbortSignal.timeout(PATIENCE) });
    return isMissing(response) ? null : await response.blob();
  } catch {
    return null;
  }
}

/** @type {Set<string>} */
const failed = new Set();

/** A small file of the site. @param {string} file */
export async function download(file) {
  const blob = await fetchAll(file, failed.has(file) ? "reload" : "default");
  if (blob) return blob;
  failed.add(file);
  throw new UserError({ key: "error.download", file });
}

/** @param {string} file */
export const downloadJson = async (file) => JSON.parse(await (await download(file)).text());

/** @param {Blob} blob @returns {Promise<string>} */
export const base64Of = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
