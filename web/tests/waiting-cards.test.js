import assert from "node:assert/strict";
import { test } from "node:test";
import { WaitingCards } from "../src/table/waiting-cards.js";

test("a gathered lead is the cards that wait, even if the first was taken back", () => {
  const waiting = new WaitingCards();
  const leads = ["+7C 7D", "+7C 7H", "+7D 7H", "+7C +7D 7H", "+9C 9D"];
  assert.equal(waiting.gather("KS", { leads }), false);
  waiting.gather("7C", { leads });
  assert.deepEqual(
    ["9C", "7D", "7C", "7H"].map((card) => waiting.toggle(card)),
    [false, true, true, true],
  );
  assert.equal(waiting.lead(), "+7D 7H");
});

test("a card that waited to be thrown in is not led, if the move before it came to nothing", () => {
  const waiting = new WaitingCards();
  const ahead = { "7D": "add" };
  const plays = {
    "7C": { play: "7C", meaning: "lead", ahead },
    "7D": { play: "7D", meaning: "lead" },
  };
  waiting.follow("7C", { plays });
  assert.equal(waiting.toggle("7D"), true);
  assert.deepEqual([waiting.next({ plays }), waiting.cards], [undefined, []]);
});
