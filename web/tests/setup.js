// The little that modules ask of a browser and of the build when they are imported.
const stored = new Map();

Object.assign(globalThis, {
  ASSETS: { languages: { en: "English" }, catalogs: {} },
  addEventListener() {},
  location: new URL("https://example.org/durak/"),
  document: { querySelector: () => null },
  matchMedia: () => ({ matches: false, addEventListener() {} }),
  localStorage: {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  },
});
