// Checks that each folder of src/ imports only those before it, and that no import is circular.
// dependency-cruiser is called as a library, because its command refuses odd versions of Node.
import { cruise } from "dependency-cruiser";

const LAYERS = [
  ...["base", "ui", "cards", "table", "python", "storage"],
  ...["matches", "social", "coach", "play", "review", "pages", "friends", "app"],
];

/** @type {import("dependency-cruiser").IFlattenedRuleSet["forbidden"]} */
const forbidden = [
  { name: "no-circles", from: {}, to: { circular: true } },
  ...LAYERS.map((layer, index) => ({
    name: `${layer}-imports-downwards`,
    from: { path: `^src/${layer}/` },
    to: { path: "^src/", pathNot: `^src/(${LAYERS.slice(0, index + 1).join("|")})/` },
  })),
  {
    name: "the-table-draws-what-it-is-told",
    from: { path: "^src/table/" },
    to: { path: "^src/(base/(settings|local)|ui/router)" },
  },
];

const options = { validate: true, includeOnly: "^src/", doNotFollow: "node_modules" };
const { output } = await cruise(["src"], { ...options, ruleSet: { forbidden } });
const { violations } = /** @type {import("dependency-cruiser").ICruiseResult} */ (output).summary;
for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} imports ${to}`);
process.exitCode = Number(violations.length > 0);
