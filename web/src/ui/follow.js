// State that takes time to read, such as the saves, in a form that a view can follow.

import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";

/** @import {Route} from "../base/types.js" */

/**
 * Reads now, and again when any state changes that `read` touches before its first `await`.
 * @template T @param {AbortSignal} until @param {() => Promise<T>} read @param {(value: T) => void} use
 * @param {(error: unknown) => void} [fail]
 */
export function watch(until, read, use, fail = () => {}) {
  if (until.aborted) return;
  let [begun, used] = [0, 0];
  const stop = effect(() => {
    const turn = ++begun;
    read().then((value) => {
      if (turn < used || until.aborted) return;
      used = turn;
      use(value);
    }, fail);
  });
  until.addEventListener("abort", stop);
}

/**
 * For a screen, which is not shown until the first reading has arrived.
 * @template T @param {Route} route @param {() => Promise<T>} read @returns {Promise<{value: T}>}
 */
export function follow(route, read) {
  const state = signal(/** @type {T} */ (undefined));
  return new Promise((resolve, reject) => {
    /** @param {T} value */
    function use(value) {
      state.value = value;
      resolve(state);
    }
    watch(route.signal, read, use, reject);
  });
}

/**
 * For a part of a screen, which does without until then.
 * @template T @param {() => Promise<T>} read @param {unknown[]} inputs that `read` depends on
 */
export function useFollowed(read, inputs) {
  const [value, setValue] = useState(/** @type {T | undefined} */ (undefined));
  useJob((until) => watch(until, read, setValue), inputs);
  return value;
}

/** A job that lasts while its view is shown. @param {(signal: AbortSignal) => unknown} job @param {unknown[]} inputs */
export function useJob(job, inputs) {
  useLayoutEffect(() => {
    const leaving = new AbortController();
    job(leaving.signal);
    return () => leaving.abort();
  }, inputs);
}
