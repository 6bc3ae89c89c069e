import { Problem } from "./problem.js";

const PATIENCE = 20_000;
// Links change the address, but never its folder.
const SITE = new URL(".", location.href);

/** @param {string} [path] */
export const siteUrl = (path = "") => new URL(path, SITE).href;

/** A small file of the site. @param {string} file */
export async function download(file) {
  try {
    const response = await fetch(siteUrl(file), { signal: AbortSignal.timeout(PATIENCE) });
    if (response.ok) return await response.blob();
  } catch {
    // Reported below, like a bad status.
  }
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
