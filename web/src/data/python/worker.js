// One Python worker: starting it, and noticing when it stalls, hangs or dies.

import { download, siteUrl } from "../../base/assets.js";
import { UserError } from "../../base/errors.js";
import { readLocal, writeLocal } from "../../base/local.js";
import { dropSnapshot } from "./snapshot.js";

/** @import {Message} from "../../base/types.js" */
/** @import {Launched} from "./launch.js" */

const STALLED = 20_000; // with no byte arriving
const STARTING = 60_000; // once everything has arrived
const DEAD = 2_500; // with no sign that a command was received

/** The worker should be replaced, and the next one will fare better. */
export class StartAgain extends Error {}

const { launcher, small, published, wheel } = ASSETS.runtime;
// Remembered for this Python code only, since the next build's may lack nothing.
const BUILD = `${[small.loader, ASSETS.worker, ...Object.values(ASSETS.parts)]}`;
let interpreter = readLocal("interpreter")?.lacking === BUILD ? published : small;

/** @param {typeof small} chosen */
function choose(chosen) {
  interpreter = chosen;
  writeLocal("interpreter", chosen === published ? { lacking: BUILD } : {});
}

/** A timer whose promise rejects unless it is pushed back or stopped. */
function watchdog() {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {(error: unknown) => void} */
  let fail = () => {};
  /** @type {Promise<never>} */
  const expired = new Promise((_, reject) => {
    fail = reject;
  });
  const stop = () => clearTimeout(timer);
  /** @param {number} time @param {Message} cause */
  function allow(time, cause) {
    stop();
    timer = setTimeout(() => fail(new UserError(cause)), time);
  }
  return { expired, fail, allow, stop };
}

export class PythonWorker {
  /** @type {Launched | undefined} */
  #worker;
  /** @type {Set<string>} */
  #parts = new Set();
  #stopped = false;
  #interpreter = interpreter;

  /** @param {unknown} message @param {(error: Error) => void} fail */
  #watchForRemovedCode(message, fail) {
    if (message !== "removed" || this.#interpreter === published) return;
    choose(published);
    fail(new StartAgain());
  }

  /** @param {(fraction: number) => void} onProgress */
  async start(onProgress) {
    const { loader } = this.#interpreter;
    const dog = watchdog();
    let restoring = false;
    /** @param {MessageEvent} event */
    const listen = ({ data }) => {
      restoring ||= data === "restoring";
      this.#watchForRemovedCode(data, dog.fail);
      if (data?.failure) dog.fail(new UserError(data.failure));
      if (data?.progress === undefined) return;
      onProgress(data.progress);
      if (data.progress < 1) dog.allow(STALLED, { key: "error.stalled", file: data.file });
      else dog.allow(STARTING, { key: "error.engine" });
    };
    /** @param {string} file @returns {() => never} */
    const lost = (file) => () => {
      throw new UserError({ key: "error.download", file });
    };
    const launching = async () => {
      /** @type {[typeof import("./launch.js"), ...unknown[]]} */
      const [{ launch }] = await Promise.all([
        import(siteUrl(launcher)).catch(lost(launcher)),
        download(ASSETS.worker), // PyScript would not notice if this were missing
        download(loader).catch(() => {}), // the worker finds it in the cache, a round trip sooner
      ]);
      if (this.#stopped) return; // a stalled download has arrived after all, with Retry showing
      dog.allow(STALLED, { key: "error.stalled", file: loader });
      const urls = {
        script: siteUrl(ASSETS.worker),
        interpreter: siteUrl(loader),
        wheel: siteUrl(wheel),
      };
      await launch(urls, (worker) => {
        this.#worker = worker;
        worker.addEventListener("message", listen);
        if (this.#stopped) worker.terminate();
      }).catch(lost(loader));
    };
    dog.allow(STALLED, { key: "error.stalled", file: launcher });
    try {
      await Promise.race([launching(), dog.expired]);
    } catch (error) {
      // Offline, the small one can still do all but the command that it stopped at.
      if (this.#interpreter === published) choose(small);
      if (!restoring) throw error;
      await dropSnapshot();
      throw new StartAgain();
    } finally {
      dog.stop();
    }
  }

  /** @param {string} name @param {(string | Uint8Array)[]} values @param {number} patience */
  async #call(name, values, patience) {
    const dog = watchdog();
    const working = (/** @type {MessageEvent} */ { data }) => {
      dog.allow(patience, { key: "error.engine" });
      this.#watchForRemovedCode(data, dog.fail);
    };
    dog.allow(Math.max(DEAD, patience / 4), { key: "error.engine" });
    this.#worker?.addEventListener("message", working);
    try {
      return await Promise.race([this.#worker?.sync[name]?.(...values), dog.expired]);
    } finally {
      dog.stop();
      this.#worker?.removeEventListener("message", working);
    }
  }

  /** @param {string} command @param {Map<string, Blob>} parts @param {number} patience */
  async handle(command, parts, patience) {
    for (const [name, wheel] of parts) {
      if (this.#parts.has(name)) continue;
      await this.#call("add_part", [name, new Uint8Array(await wheel.arrayBuffer())], patience);
      this.#parts.add(name);
    }
    const reply = (await this.#call("handle", [command], patience)) ?? "";
    if (!reply.startsWith('{"removed": true') || this.#interpreter === published) return reply;
    choose(published);
    throw new StartAgain();
  }

  stop() {
    this.#stopped = true;
    this.#worker?.terminate();
  }
}
