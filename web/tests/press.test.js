import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { InputLock } from "../src/play/input-lock.js";
import { echoLeft, watchPresses } from "../src/ui/press.js";

const listeners = new Map();
let now = 0;

class Node {
  contains = (other) => other === this;
  addEventListener() {}
  getBoundingClientRect = () => ({ left: 0, right: 50, top: 0, bottom: 50 });
}
Object.assign(globalThis, { Node, addEventListener: listeners.set.bind(listeners) });
document.addEventListener = addEventListener;
performance.now = () => now;
watchPresses();

const [card, other] = [new Node(), new Node()];
const CLICK = { type: "click", isTrusted: true };
const FINGER = { target: card, isPrimary: true, button: 0, clientX: 10, clientY: 10 };
const send = (name, more) => listeners.get(name)({ ...FINGER, ...more });

async function opened() {
  const lock = new InputLock({ root: new Node() });
  await lock.reopen([card], () => true);
  return lock;
}

beforeEach(() => {
  now += 10_000;
});

test("a whole press counts, on its own control only, and not once the lock is shut", async () => {
  const lock = await opened();
  send("pointerdown");
  send("pointerup");
  assert.deepEqual([lock.counts(CLICK, card), lock.counts(CLICK, other)], [true, false]);
  lock.shut();
  assert.equal(lock.counts(CLICK, card), false);
});

test("an interrupted press does not count", async () => {
  const lock = await opened();
  for (const name of ["blur", "resize", "contextmenu", "visibilitychange", "pointercancel"]) {
    for (const step of ["pointerdown", name, "pointerup"]) send(step);
    assert.equal(lock.counts(CLICK, card), false, name);
  }
});

test("a press that began before the lock opened does not count", async () => {
  send("pointerdown");
  now += 1_000;
  const lock = await opened();
  send("pointerup");
  assert.equal(lock.counts(CLICK, card), false);
});

test("a second tap is expected only soon, and only near the first", () => {
  send("pointerdown");
  send("pointerup", { clientX: 70 });
  now += 250;
  assert.equal(echoLeft([card]), 100);
  send("pointerdown");
  send("pointerup", { clientX: 90 });
  assert.equal(echoLeft([card]), 0);
  now += 350;
  assert.equal(echoLeft(), 0);
});
