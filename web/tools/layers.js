// Checks which folders of src/ may import which, and that no import is circular.
// dependency-cruiser is called as a library, because its command refuses odd versions of Node.
import { readdirSync } from "node:fs";
import { cruise } from "dependency-cruiser";

const LAYERS = ["base", "ui", "cards", "table", "data", "screens", "app"];
/** What a folder of screens may use besides itself and shared/. @type {Record<string, string>} */
const BORROWS = { analysis: "review", friends: "play", play: "result" };

/** @type {import("dependency-cruiser").IFlattenedRuleSet["forbidden"]} */
const forbidden = [
  { name: "no-circles", from: {}, to: { circular: true } },
  ...LAYERS.map((layer, index) => ({
    name: `${layer}-imports-downwards`,
    from: { path: `^src/${layer}/` },
    to: { path: "^src/", pathNot: `^src/(${LAYERS.slice(0, index + 1).join("|")})/` },
  })),
  ...readdirSync("src/screens").map((folder) => ({
    name: "screens-keep-apart",
    from: { path: `^src/screens/${folder}/` },
    to: { path: `^src/screens/(?!(shared|${folder}|${BORROWS[folder] ?? folder})/)` },
  })),
  { name: "data-draws-nothing", from: { path: "^src/data/" }, to: { path: "\\.jsx$" } },
];

const options = { validate: true, includeOnly: "^src/", doNotFollow: "node_modules" };
const { output } = await cruise(["src"], { ...options, ruleSet: { forbidden } });
const { violations } = /** @type {import("dependency-cruiser").ICruiseResult} */ (output).summary;
for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} imports ${to}`);
process.exitCode = Number(violations.length > 0);
