// What Python sends is generated from durak/session/messages.py. The rest is the page's own.
import type * as python from "../../generated/messages.js";

export type * from "../../generated/messages.js";

export type Replies = python.Replies;

/** With the blanks that only the page's own errors fill. */
export interface Message extends python.Message {
  file?: string;
  type?: string;
  name?: string;
  code?: string;
  status?: number;
}

/** `screen`, `digests`, `reviews` and `hardScore` can always be worked out again from the record. */
export interface Save extends python.ImportedSave {
  revision: number;
  screen?: python.Screen;
  /** By game, from 1. */
  digests?: Record<number, python.Digest>;
  /** As far as each has got. `next` is the ply to go on from, or null once it is complete. */
  reviews?: Record<number, { format: number; notes: python.Note[]; next: number | null }>;
  hardScore?: number;
  /** Of a table of friends, while it is on show. It is never stored. */
  tally?: { won: number; lost: number; drawn: number; caps: number[] };
}

/** Where a page is drawn, the query that chose it, and a signal that aborts when it is left. */
export interface Route {
  root: HTMLElement;
  signal: AbortSignal;
  params: URLSearchParams;
}
