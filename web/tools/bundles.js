// The JavaScript and CSS, through esbuild.
import { basename } from "node:path";
import { build } from "esbuild";

/** @typedef {import("./output.js").Output} Output */

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  bundle: true,
  minify: true,
  write: false,
  format: "esm",
  outdir: "assets",
  target: ["es2022", "chrome112", "firefox114", "safari16.4"],
  legalComments: "none",
  logLevel: "error",
};

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function script(entry, options = {}) {
  const { outputFiles } = await build({ ...COMMON, entryPoints: [entry], ...options });
  return outputFiles?.[0]?.text ?? "";
}

/**
 * The page's own code and styles.
 * @param {Output} output
 * @param {object} assets
 */
export async function application(output, assets) {
  const { outputFiles = [], metafile } = await build({
    ...COMMON,
    entryPoints: { main: "src/app/main.js", style: "styles/index.css" },
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    splitting: true,
    metafile: true,
    loader: { ".woff2": "file", ".svg": "file" },
    define: { ASSETS: JSON.stringify(assets) },
  });
  for (const file of outputFiles) output.write(`assets/${basename(file.path)}`, file.contents);
  const files = Object.entries(metafile?.outputs ?? {});
  /** @param {string} entry */
  const made = (entry) => files.find(([, about]) => about.entryPoint === entry);
  const imports = made("src/app/main.js")?.[1].imports ?? [];
  return {
    main: made("src/app/main.js")?.[0] ?? "",
    style: made("styles/index.css")?.[0] ?? "",
    preloads: imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path),
  };
}
