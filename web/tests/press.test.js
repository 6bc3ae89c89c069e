import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Driver } from "../src/table/driver.js";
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

const AT_REST = { end: 0, legible: 0 };
const POSITION = {
  ply: 1,
  legal: ["7C", "take"],
  leads: [],
  plays: { "7C": { play: "7C" } },
  why: {},
};

function opened(moves = []) {
  const driver = new Driver(new AbortController().signal, (move) => moves.push(move));
  driver.show(POSITION);
  driver.drawn(AT_REST);
  return driver;
}

beforeEach(() => {
  now += 10_000;
});

test("a whole press counts, on its own control only, and not once a move is sent", () => {
  const driver = opened();
  send("pointerdown");
  send("pointerup");
  assert.deepEqual([driver.counts(CLICK, card), driver.counts(CLICK, other)], [true, false]);
  driver.awaitAnswer();
  assert.equal(driver.counts(CLICK, card), false);
});

test("an interrupted press does not count", () => {
  const driver = opened();
  for (const name of ["blur", "resize", "contextmenu", "visibilitychange", "pointercancel"]) {
    for (const step of ["pointerdown", name, "pointerup"]) send(step);
    assert.equal(driver.counts(CLICK, card), false, name);
  }
});

test("a press that began before the turn does not count", () => {
  send("pointerdown");
  now += 1_000;
  const driver = opened();
  send("pointerup");
  assert.equal(driver.counts(CLICK, card), false);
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

test("one position takes one move, and a dialog's answer only the position that it asked about", () => {
  const moves = [];
  const driver = opened(moves);
  const answer = driver.answerer();
  driver.choose("7C", "tap");
  driver.play("take");
  assert.deepEqual([moves, driver.phase.value], [["7C"], "sent"]);
  driver.show({ ...POSITION, ply: 3 });
  driver.play("take");
  assert.deepEqual([moves, driver.phase.value], [["7C"], "watching"]);
  driver.drawn(AT_REST);
  answer("take");
  assert.deepEqual([moves, driver.phase.value], [["7C"], "choosing"]);
});
