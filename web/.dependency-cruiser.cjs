// Each folder of src/ may import those before it, and nothing may import in a circle.
const LAYERS = [
  ...["base", "ui", "cards", "table", "python", "storage"],
  ...["matches", "social", "coach", "play", "review", "pages", "friends", "app"],
];

module.exports = {
  forbidden: [
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    ...LAYERS.map((layer, index) => ({
      name: `${layer}-imports-downwards`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^src/", pathNot: `^src/(${LAYERS.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: "the-table-draws-what-it-is-told",
      severity: "error",
      from: { path: "^src/table/" },
      to: { path: "^src/(base/(settings|local)|ui/router)" },
    },
  ],
  options: { doNotFollow: { path: "node_modules" }, includeOnly: "^src/" },
};
