// The little that modules ask of a browser and of the build when they are imported.
const stored = new Map();

globalThis.navigator ??= {};
Object.assign(globalThis, {
  ASSETS: { languages: { en: "English" }, catalogs: {} },
  addEventListener() {},
  location: new URL("https://example.org/durak/"),
  document: { querySelector: () => null, addEventListener() {} },
  BroadcastChannel: EventTarget, // Node's own would keep it running
  matchMedia: () => ({ matches: false, addEventListener() {} }),
  localStorage: {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  },
});
