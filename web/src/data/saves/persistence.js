// Whether the browser has promised to keep the saves, and installing, which earns that promise.

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

let asked = false;
/** @type {(Event & {prompt?: () => Promise<unknown>}) | undefined} */
let installation;

addEventListener("beforeinstallprompt", (event) => {
  installation = event;
});

/** Some browsers prompt, so this waits for a result. */
export function askToPersist() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

export const mayBeCleared = async () =>
  !isInstalled() && !(await navigator.storage?.persisted?.().catch(() => false));

/** Opens the browser's own offer, where it has one. */
export const installer = () => installation?.prompt?.bind(installation);
