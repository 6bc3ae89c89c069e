// Values that the build writes into the bundles.
declare const ASSETS: {
  runtime: {
    launcher: string;
    wheel: string;
  } & Record<"small" | "published", { loader: string; downloads: string[] }>;
  worker: string;
  parts: Record<string, string>;
  openings: Record<string, string>;
  tutorial: string;
  catalogs: Record<string, string>;
  lateTexts: Record<string, Record<string, string>>;
  languages: Record<string, string>;
  indices: Record<string, { d: string; transform: string }>;
  portraits: Record<string, string>;
  courts: Record<string, string>;
};
declare const RUNTIME: {
  files: Record<"wasm" | "glue" | "stdlib" | "wheel", { name: string; size: number }>;
  snapshots: boolean;
  lock: import("pyodide").Lockfile;
};
declare const BROWSER_CHECK: Record<"old" | "lost", Record<string, string>>;
declare const PRECACHE: { url: string; revision: string | null }[];
