// Hearing of a table's changes: by a stream of events, or by asking where no stream gets through.

import { signal } from "@preact/signals";
import { createParser } from "eventsource-parser";
import { sleep } from "../../base/sleep.js";
import { guest } from "../../data/player/guest.js";
import { fetchRoute } from "../../data/server/server.js";
import { isRefusal, request } from "./requests.js";

/** @import {Routes, TableActions, TableForPage, TableState} from "../../base/types.js" */

const POLLING = 1_000;
const RECONNECTING = 3_000;
const TICKER = URL.createObjectURL(
  new Blob([`setInterval(() => postMessage(0), ${POLLING})`], { type: "text/javascript" }),
);

export class Connection {
  table = signal(/** @type {TableState | TableForPage | undefined} */ (undefined));
  /** Once there is no going on. */
  refusal = signal(/** @type {unknown} */ (undefined));
  online = signal(true);
  #streaming = false;
  #stream = new AbortController();
  #asking = false;
  #askedAt = 0;
  #promised = 0; // the version that the player's last action made

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    this.id = id;
    this.signal = signal;
    this.key = guest().key;
    const wake = () => {
      this.#stream.abort();
      this.ask();
    };
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.ask(), { signal });
    // A worker's timer, since a browser slows those of a hidden tab to one a minute.
    const ticker = new Worker(TICKER);
    ticker.onmessage = () => this.#keepUp();
    signal.addEventListener("abort", () => {
      ticker.terminate();
      this.#stream.abort();
    });
    this.ask();
    this.#listen();
  }

  get #version() {
    return this.table.peek()?.version ?? 0;
  }

  /** Which table, and who is asking. */
  get #seat() {
    return { path: { table: this.id }, key: this.key };
  }

  /**
   * @param {Routes["GET /tables/{table}"]["reply"]} table just a version, if nothing has changed
   * @param {boolean} [trusted] even if it is no newer than what is known
   */
  #hear(table, trusted = false) {
    const isNews = "state" in table && (trusted || table.version > this.#version);
    if (isNews && !this.signal.aborted) this.table.value = table;
    this.online.value = true;
    return isNews;
  }

  /** Requests are also how the server knows that the player is here. */
  #keepUp() {
    const { heartbeat = 0, version = 0 } = this.table.value ?? {};
    const hears = this.#streaming && this.online.value && version >= this.#promised;
    if (Date.now() - this.#askedAt >= 0.9 * (hears ? 1000 * heartbeat : POLLING)) this.ask();
  }

  /** @param {{anew?: boolean}} [options] `anew` takes the server's word over what is known */
  async ask({ anew = false } = {}) {
    if ((this.#asking && !anew) || this.refusal.value) return;
    [this.#asking, this.#askedAt] = [true, Date.now()];
    try {
      const known = this.#version;
      const query = { page: 1, since: anew ? 0 : known };
      const table = await request("GET /tables/{table}", { ...this.#seat, query });
      const wentBack = table.version < known; // the host has restored a backup
      if (wentBack) this.#promised = 0;
      // What the stream should have told first shows that it may be dead, until it speaks again.
      if (this.#hear(table, wentBack || (anew && known === this.#version))) this.#reopenIfSilent();
    } catch (error) {
      if (!isRefusal(error)) this.online.value = false;
      else if (!this.signal.aborted) this.refusal.value = error;
    }
    this.#asking = false;
  }

  async #reopenIfSilent() {
    const stream = this.#stream;
    this.#streaming = false;
    await sleep(4 * RECONNECTING);
    if (!this.#streaming) stream.abort();
  }

  async #listen() {
    const parser = createParser({
      onEvent: ({ data }) => {
        this.#streaming = true;
        const table = JSON.parse(data);
        if (!this.#hear(table) && table.version < this.#version) this.ask();
      },
    });
    while (!this.signal.aborted && !this.refusal.value) {
      this.#stream = new AbortController();
      try {
        const asked = { ...this.#seat, query: { page: 1 } };
        const { ok, body } = await fetchRoute(
          "GET /tables/{table}/events",
          asked,
          this.#stream.signal,
        );
        const reader = ok ? body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
        for (let part = await reader?.read(); part && !part.done; part = await reader?.read())
          parser.feed(part.value);
      } catch {
        // Polling goes on meanwhile.
      }
      this.#streaming = false;
      parser.reset();
      if (!this.signal.aborted) this.ask(); // the seat may have moved
      await sleep(RECONNECTING * (0.5 + Math.random()));
    }
  }

  /**
   * @template {keyof TableActions} Action
   * @param {Action} action @param {TableActions[Action]} body
   */
  async send(action, body) {
    /** @type {`POST /tables/{table}/${keyof TableActions}`} */
    const route = `POST /tables/{table}/${action}`;
    const asked = /** @type {Routes[typeof route]["request"]} */ ({ ...this.#seat, body });
    const { version } = await request(route, asked);
    [this.#promised, this.#askedAt] = [version, Date.now()];
    if (!this.#streaming) this.ask();
  }

  /**
   * For what may safely arrive twice.
   * @template {keyof TableActions} Action
   * @param {Action} action @param {TableActions[Action]} body
   */
  async deliver(action, body) {
    while (!this.signal.aborted) {
      try {
        return await this.send(action, body);
      } catch (error) {
        if (isRefusal(error)) throw error;
        this.online.value = false;
        await sleep(POLLING);
      }
    }
  }
}
