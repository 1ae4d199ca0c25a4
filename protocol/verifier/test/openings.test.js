// Lies that only the seeds show, and lies that the openings pass must find with no help from a proof.
import assert from "node:assert/strict";
import { test } from "node:test";
import { G } from "../core/crypto/group.js";
import { Log } from "../core/log/log.js";
import { openings } from "../core/log/openings.js";
import { readMessage } from "../core/wire/messages.js";
import { honestBody } from "./honest.js";
import { Match, once } from "./match.js";
import { convicts, reads, three } from "./tables.js";

const seed = "ab".repeat(32);
const two = Match.of(["Ann", "Bo"]);
const tossed = once(() => two.rounds(2));
const stacked = once(() => tossed().rounds(2, { seed }));

convicts("a key from another seed", () => two.rounds(1, { seed }).reveal("Ann"), [
  "Ann",
  0,
  /not their seed's/,
]);
convicts("a shuffle from another seed", () => stacked().reveal("Ann"), ["Ann", 2, /as their seed says/]);
reads("that shuffle is proved while its seed is closed", () => stacked().reveal("Bo"), {
  verdict: "incomplete",
  checked: { signatures: 7, shuffles_proved: 2, other_proofs: 2, shuffles_redone: 1, claims_opened: 0 },
});
convicts(
  "both passes, each its own cheat",
  () => stacked().cheat("Bo").reveal("Ann"),
  ["Ann", 2, /as their seed says/],
  ["Bo", 4, /malformed/],
);

const unproved = once(() => tossed().entry("Ann", honestBody(tossed(), "Ann", {}).with(4, Buffer.of())));
convicts(
  "nobody for what follows a lie",
  () => unproved().entry("Bo", ["nonsense"], tossed().rounds(1).table),
  ["Ann", 2, /wrong number of scalars/],
);
convicts("nobody for what follows a lie, where only the openings pass could link it", () => {
  const log = new Log(two.log.terms, openings(new Map(), false));
  for (const item of unproved().items.slice(1)) log.take(readMessage(log.terms.id, item));
  return unproved().entry("Bo", ["nonsense"], log.open.table);
}, ["Ann", 2, /wrong number of scalars/]);

/** The openings pass alone, on a record whose last entry is a lie. */
function opened(match, names, areAll) {
  const log = new Log(match.log.terms, openings(match.reveal(...names).log.seeds, areAll));
  for (const item of match.items.slice(1)) log.take(readMessage(log.terms.id, item));
  return [...log.convictions.values()].map(({ reason }) => reason).join();
}

const ALL = ["Ann", "Bo", "Cy"];
const flagging = once(() => three().drop(["Ann", "Bo"], ["Cy"]).rounds(1));
const alterFirst = (alter) => ({ flags: (flags, n) => flags.with(0, alter(flags[0], n[0])) });

for (const [how, [make, reason, needsAll]] of Object.entries({
  "a false share": [() => three().rounds(5).speak({ seed }), /not made with their key/],
  "a false claim": [
    () =>
      three()
        .rounds(4)
        .speak({ move: ["answer", three().rounds(4).table.game.ask.cards] }),
    /false/,
    true,
  ],
  "a flag under another mask": [() => flagging().speak({ seed }), /did not mask/],
  "a flag of 2 or more": [
    () => flagging().speak(alterFirst(({ A, B }) => ({ A, B: B.add(G.double()) }))),
    /neither/,
  ],
  "a false flag": [
    () => flagging().speak(alterFirst(({ A, B }, n) => ({ A, B: n ? B.subtract(G) : B.add(G) }))),
    /other cards/,
    true,
  ],
})) {
  const match = once(make);
  test(`the openings alone find ${how}`, () => {
    assert.match(opened(match(), ALL, true), reason);
    assert.match(opened(match(), ALL, false), needsAll ? /^$/ : reason);
  });
}

const ended = once(() => three().until());
reads("every seed opens a game", () => ended().reveal(...ALL), {
  verdict: "opened",
  unopened: [],
  awaited: undefined,
});
test("only the cards of those who revealed their seed are shown", () => {
  const { verdict, events, unopened, checked } = ended().reveal("Bo").report;
  assert.deepEqual([verdict, unopened, checked.claims_opened], ["proved", [0, 2], 0]);
  const deals = events.filter(({ type }) => type === "deal");
  assert.deepEqual(
    deals.map(({ cards }) => cards?.length),
    [undefined, 2, undefined],
  );
});

convicts(
  "a shuffle from another seed, in a later chapter",
  () => flagging().rounds(1).speak({ seed }).reveal("Ann"),
  ["Ann", 8, /as their seed says/],
);

reads(
  "all that is checked is counted",
  () =>
    three()
      .rounds(5)
      .reveal(...ALL),
  {
    checked: { signatures: 20, shuffles_proved: 3, other_proofs: 11, shuffles_redone: 3, claims_opened: 14 },
  },
);
