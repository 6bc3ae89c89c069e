// Hearing of a table's changes: by a stream of events, or by asking where no stream gets through.
import { createParser } from "eventsource-parser";
import { fetchRoute } from "../social/server.js";
import { sleep } from "../ui/dom.js";
import { guest, visitTo } from "./guest.js";
import { isRefusal, request } from "./requests.js";

/** @import {Routes, TableActions, TableForPage, TableState} from "../base/types.js" */

const POLLING = 1_000;
const RECONNECTING = 3_000;

/** Fires "change" when `table` or `online` has, and "refused" when there is no going on. */
export class Connection extends EventTarget {
  /** @type {TableState | TableForPage | undefined} */
  table;
  /** @type {unknown} */
  refusal;
  online = true;
  #streaming = false;
  #stream = new AbortController();
  #asking = false;
  #askedAt = 0;
  #promised = 0; // the version that the player's last action made

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    super();
    this.id = id;
    this.signal = signal;
    this.key = guest().key;
    const wake = () => {
      this.#stream.abort();
      this.ask();
    };
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.ask(), { signal });
    const timer = setInterval(() => this.#keepUp(), POLLING);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.#stream.abort();
    });
    this.ask();
    this.#listen();
  }

  /** Which table, and who is asking. */
  get #seat() {
    return { path: { table: this.id }, key: this.key };
  }

  get #page() {
    return visitTo(this.id)?.kept ?? 0;
  }

  /** @param {Routes["GET /tables/{table}"]["reply"]} table just a version, if nothing has changed */
  #hear(table) {
    const isNews = "state" in table && table.version > (this.table?.version ?? 0);
    if (isNews) this.table = table;
    this.#note(true, isNews);
    return isNews;
  }

  /** @param {boolean} online */
  #note(online, changed = false) {
    if (this.signal.aborted || (online === this.online && !changed)) return;
    this.online = online;
    this.dispatchEvent(new Event("change"));
  }

  /** Requests are also how the server knows that the player is here. */
  #keepUp() {
    const { heartbeat = 0, version = 0 } = this.table ?? {};
    const hears = this.#streaming && this.online && version >= this.#promised;
    if (Date.now() - this.#askedAt >= 0.9 * (hears ? 1000 * heartbeat : POLLING)) this.ask();
  }

  async ask() {
    if (this.#asking || this.refusal) return;
    [this.#asking, this.#askedAt] = [true, Date.now()];
    try {
      const query = { page: this.#page, since: this.table?.version ?? 0 };
      const table = await request("GET /tables/{table}", { ...this.#seat, query });
      // What the stream should have told first shows that it may be dead, until it speaks again.
      if (this.#hear(table)) this.#reopenIfSilent();
    } catch (error) {
      if (!isRefusal(error)) this.#note(false);
      else {
        this.refusal = error;
        this.dispatchEvent(new Event("refused"));
      }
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
        this.#hear(JSON.parse(data));
      },
      // The server's pings wake a tab in the background, whose timers may not.
      onComment: () => this.#keepUp(),
    });
    while (!this.signal.aborted && !this.refusal) {
      this.#stream = new AbortController();
      try {
        const asked = { ...this.#seat, query: { page: this.#page } };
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

  leave() {
    return request("DELETE /tables/{table}/seats", this.#seat);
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
        this.#note(false);
        await sleep(POLLING);
      }
    }
  }
}
