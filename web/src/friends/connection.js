// Hearing of a table's changes: by a stream of events, or by asking where no stream gets through.
import { createParser } from "eventsource-parser";
import { apiUrl, signed } from "../social/leaderboard.js";
import { sleep } from "../ui/dom.js";
import { guest, visitTo } from "./guest.js";
import { isRefusal, request } from "./requests.js";

/** @import {Recorded, Save, Screen, Summary} from "../base/types.js" */
/** @typedef {{name: string, away: boolean, relieved: boolean, ready: boolean}} Person */
/**
 * @typedef {object} TableState seats are the table's own, except in `screen`, `summary` and `tally`
 * @property {"waiting" | "playing" | "over"} state
 * @property {number} version
 * @property {number} seat
 * @property {number} opener
 * @property {number} ply
 * @property {number} round
 * @property {number} heartbeat in seconds
 * @property {string} mode
 * @property {Record<string, number | boolean>} rules
 * @property {(Person | null)[]} people
 * @property {Save["tally"]} tally
 * @property {{number: number, seat: number, phrase: string} | null} said
 * @property {Screen} screen
 * @property {Summary} summary
 * @property {string} seed_hash
 * @property {{seed: string}} [record]
 * @property {Recorded & {round: number}} [finished]
 */

const POLLING = 1_000;
const RECONNECTING = 3_000;

/** Fires "change" when `table` or `online` has, and "refused" when there is no going on. */
export class Connection extends EventTarget {
  /** @type {TableState | undefined} */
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

  get #query() {
    return `?page=${visitTo(this.id)?.kept ?? 0}`;
  }

  /** @param {Partial<TableState>} table just a version, if nothing has changed */
  #hear(table) {
    const isNews = table.state && (table.version ?? 0) > (this.table?.version ?? 0);
    if (isNews) this.table = /** @type {TableState} */ (table);
    this.#note(true, Boolean(isNews));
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
      const path = `tables/${this.id}${this.#query}&since=${this.table?.version ?? 0}`;
      // What the stream should have told first shows that it may be dead, until it speaks again.
      if (this.#hear(await request(path, { key: this.key }))) this.#reopenIfSilent();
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
        const url = apiUrl(`tables/${this.id}/events${this.#query}`);
        const { ok, body } = await fetch(url, { ...signed(this.key), signal: this.#stream.signal });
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

  /** @param {string} action @param {object} [body] @param {string} [method] */
  async send(action, body = {}, method = "POST") {
    const answer = await request(`tables/${this.id}/${action}`, { key: this.key, body, method });
    [this.#promised, this.#askedAt] = [answer.version ?? 0, Date.now()];
    if (!this.#streaming) this.ask();
    return answer;
  }

  /** For what may safely arrive twice. @param {string} action @param {object} body */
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
