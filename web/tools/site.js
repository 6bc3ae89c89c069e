// Writes STAGE/site from web/ and the Python parts in STAGE.
//   node tools/site.js STAGE SETTINGS_JSON
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { court, icon, indices, linkPreview } from "./art.js";
import { application, script } from "./bundles.js";
import { credits, pyodideChanges } from "./credits.js";
import { digest, Output } from "./output.js";
import { RUNTIMES } from "./runtime.js";

// Openings are of use only while Python is still to be downloaded.
const ONLINE_ONLY = /^social\.png|^pyodide-changes|^assets\/(published|daily|tutorial)-/;

const [stage = "", settingsText = ""] = process.argv.slice(2);
/** @type {{leaderboard: string, address: string, interpreter: keyof typeof RUNTIMES, parts: string[], onDemand: string[]}} */
const settings = JSON.parse(settingsText);
const output = new Output(join(stage, "site"));

/** @param {string} folder @returns {[string, any][]} */
const jsonFiles = (folder) =>
  readdirSync(folder).map((name) => [
    parse(name).name,
    JSON.parse(readFileSync(join(folder, name), "utf8")),
  ]);

/** @param {string} prefix @param {[string, any][]} files */
const publish = (prefix, files) =>
  Object.fromEntries(
    files.map(([key, data]) => [key, output.asset(`${prefix}-${key}.json`, JSON.stringify(data))]),
  );

const catalogs = jsonFiles("locales");
// These texts arrive with the code that shows them, so that home is lighter.
const LATE = {
  analysis: /^analysis\./,
  coach: /^(habit|practice|stage|proof|progress|review|grade|exact)\./,
  friends: /^(friends|circle)\./,
  pages:
    /^(rules\.(?!these|brief)|(stats|style|data|history|rating|portrait|cloth|theme|archive|calendar)\.)/,
  daily:
    /^((ledger|primer|story|habit|deal)\.|practice\.start|share\.(?!copied|by_hand)|challenge\.(?!friend|from))/,
};
/** @param {(key: string) => boolean} wanted @param {Record<string, object>} [more] @returns {[string, object][]} */
const textsWhere = (wanted, more = {}) =>
  catalogs.map(([language, texts]) => [
    language,
    {
      ...Object.fromEntries(Object.entries(texts).filter(([key]) => wanted(key))),
      ...more[language],
    },
  ]);
const reasons = Object.fromEntries(jsonFiles("../durak/coach/texts"));
/** @param {string} key */
const inEachLanguage = (key) =>
  Object.fromEntries(catalogs.map(([language, texts]) => [language, texts[key]]));

/** @type {Record<string, string>} */
const courts = {};
for (const card of [..."JQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit))) {
  courts[card] = output.asset(`${card}.webp`, await court(card));
}

const parts = Object.fromEntries(
  settings.parts.map((part) => [
    part,
    output.asset(`${part}.whl`, readFileSync(join(stage, `${part}.whl`))),
  ]),
);
const onDemand = settings.onDemand.map((part) => parts[part]);

const page = await application(output, {
  runtime: await RUNTIMES[settings.interpreter](output, stage),
  worker: output.asset("worker.py", readFileSync("worker.py")),
  parts,
  openings: publish("daily", jsonFiles(join(stage, "openings"))),
  tutorial: output.asset("tutorial.json", readFileSync(join(stage, "tutorial.json"))),
  catalogs: publish(
    "texts",
    textsWhere((key) => !Object.values(LATE).some((late) => late.test(key))),
  ),
  lateTexts: Object.fromEntries(
    Object.entries(LATE).map(([name, keys]) => [
      name,
      publish(
        `more-${name}`,
        textsWhere((key) => keys.test(key), name === "coach" ? reasons : {}),
      ),
    ]),
  ),
  languages: inEachLanguage("language"),
  courts,
  portraits: Object.fromEntries(
    readdirSync("art/portraits").map((file) => [
      parse(file).name,
      output.asset(file, readFileSync(join("art/portraits", file))),
    ]),
  ),
  indices: indices(),
});

const check = await script("src/app/browser-check.js", {
  format: "iife",
  target: "es5",
  define: {
    BROWSER_CHECK: JSON.stringify({
      old: inEachLanguage("error.too_old"),
      lost: inEachLanguage("error.page"),
    }),
  },
});

const icons = await Promise.all(
  [192, 512].map(async (size) => ({
    src: output.asset(`icon-${size}.png`, await icon(size)),
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: "any maskable",
  })),
);
const manifest = JSON.parse(readFileSync("app.webmanifest", "utf8"));
// No `id`, which would be read from the origin's root. Without one, an app is known by `start_url`.
output.write("app.webmanifest", JSON.stringify({ ...manifest, icons }));
output.write("index.webmanifest", JSON.stringify({ ...manifest, icons, start_url: "index.html" }));
output.write("social.png", await linkPreview());
output.write("credits.txt", credits());
output.write("pyodide-changes.txt", pyodideChanges());

const policy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval' 'unsafe-eval'",
  "worker-src 'self' blob:",
  `connect-src 'self' ${settings.leaderboard && new URL(settings.leaderboard).origin}`.trim(),
  "img-src 'self' blob: data:",
  ...["style-src", "font-src", "manifest-src"].map((kind) => `${kind} 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** @type {Record<string, string>} */
const blanks = {
  policy,
  leaderboard: settings.leaderboard,
  address: settings.address,
  preview: settings.address ? new URL("social.png", settings.address).href : "./social.png",
  main: page.main,
  style: page.style,
  check: output.asset("browser-check.js", check),
  icon: output.asset("icon.svg", readFileSync("art/icon.svg")),
  touchIcon: icons[0]?.src ?? "",
};
const preloads = page.preloads.map((path) => `<link rel="modulepreload" href="${path}">`);
const html = readFileSync("index.html", "utf8")
  .replace(/%(\w+)%/g, (_, name) => blanks[name] ?? "")
  .replace("<!-- preloads -->", preloads.join(""));
output.write("index.html", html);

if (settings.interpreter !== "stock") {
  const precache = output
    .list()
    .filter((name) => !ONLINE_ONLY.test(name) && !onDemand.some((file) => name === file))
    .sort()
    .map((url) => ({ url, revision: url.startsWith("assets/") ? null : digest(output.read(url)) }));
  const define = { PRECACHE: JSON.stringify(precache), "process.env.NODE_ENV": '"production"' };
  output.write("sw.js", await script("src/app/service-worker.js", { format: "iife", define }));
}
await output.compress();
output.write("404.html", readFileSync("404.html"));
output.write("_headers", readFileSync("_headers"));
