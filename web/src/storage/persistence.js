// Whether the browser has promised to keep the saves, and installing, which earns that promise.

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
  !matchMedia("(display-mode: standalone)").matches &&
  !(await navigator.storage?.persisted?.().catch(() => false));

/** Opens the browser's own offer, where it has one. */
export const installer = () => installation?.prompt?.bind(installation);
