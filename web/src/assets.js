import { Problem } from "./problem.js";

const PATIENCE = 20_000;
// Links change the query, but never the path: some hosts refuse a folder's address.
const PAGE = new URL(location.pathname, location.href);
const PUBLIC = document.querySelector("meta[name=address]")?.getAttribute("content") || PAGE;

/** Of a file, or of the page with a query. @param {string} [path] */
export const siteUrl = (path = "") => new URL(path, PAGE).href;

/** The same page, at the address that its host wants shared. @param {string} [query] */
export const sharedUrl = (query = "") => new URL(query, PUBLIC).href;

/** Replaces a bad answer that the browser has cached. @param {unknown} file */
export const refetch = (file) =>
  file && fetchAll(String(file).replace(/^(?!assets\/)/, "assets/"), "reload");

/** @param {string} file @param {RequestCache} cache */
async function fetchAll(file, cache) {
  try {
    const response = await fetch(siteUrl(file), { cache, signal: AbortSignal.timeout(PATIENCE) });
    // Some hosts answer for a missing file with the page itself.
    const missing = !response.ok || response.headers.get("content-type")?.includes("html");
    return missing ? null : await response.blob();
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
  throw new Problem({ key: "error.download", file });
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
