// Taking in a message (§4), and agreeing on a drop (§6).
import assert from "node:assert/strict";
import { test } from "node:test";
import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToNumberLE, numberToBytesLE } from "@noble/curves/utils.js";
import { sha512 } from "@noble/hashes/sha2.js";
import { L } from "../core/crypto/hashes.js";
import { readMessage } from "../core/wire/messages.js";
import { honestBody } from "./honest.js";
import { filled, id, Match, once, player } from "./match.js";
import { pack } from "./msgpack.js";
import { convicts, five, reads, three, unkept, withBots } from "./tables.js";

const two = Match.of(["Ann", "Bo"]);
const elsewhere = { previous: "00".repeat(32) };

/** One of Ann's messages under a second valid signature, whose `R` is the base point. */
function signedAgain(game, signed) {
  const { tag, bytes } = readMessage(game, signed);
  const { Fn, BASE } = ed25519.Point;
  const k = bytesToNumberLE(sha512(Buffer.concat([BASE.toBytes(), id("Ann"), L(tag, bytes)])));
  const S = Fn.create(1n + k * ed25519.utils.getExtendedPublicKey(filled(1)).scalar);
  return pack([tag, bytes, Buffer.concat([BASE.toBytes(), numberToBytesLE(S, 32)])]);
}

const repeated = (match) => match.add(signedAgain(match.log.terms.id, match.items.at(-1)));
const playedBy = (serial, seat, to, name = "", round = 0) => ["played-by", serial, round, id(seat), to, name];

unkept("a stranger's note", () => two.stop(["Cy"], "quit"), /message 1: its author has not sat/);
unkept("the first of two that are void", () => two.stop(["Cy", "Di"], "quit"), /message 1:/);
unkept("an entry signed again", () => repeated(two.speak()), /repeats an entry/);
unkept("a second stop", () => two.stop(["Ann"], "quit").stop(["Ann"], "over"), /first stop/);
unkept("a seed before the commits", () => two.speak().reveal("Ann"), /before its commit round/);
unkept("a seed signed again", () => repeated(two.rounds(1).reveal("Ann")), /repeats a note/);
unkept("a drop note signed again", () => repeated(two.drop(["Ann"], ["Bo"])), /repeats a note/);
unkept(
  "a played-by note signed again",
  () => repeated(two.note("Ann", playedBy(1, "Ann", "bot"))),
  /repeats/,
);
unkept("a bot's played-by note", () => withBots().note("Cy", playedBy(1, "Cy", "own")), /a bot says/);

const talkative = once(() =>
  two.add(...Array.from({ length: 128 }, (_, i) => two.signNote("Ann", playedBy(i, "Ann", "bot")))),
);
unkept("the 129th played-by note", () => talkative().note("Ann", playedBy(200, "Ann", "own")), /too often/);
reads("each person has their own 128", () => talkative().note("Bo", playedBy(1, "Bo", "own")), {
  verdict: "incomplete",
});

reads(
  "handovers are those of a seat's runner, in order, and under no other player's name",
  () =>
    withBots()
      .note("Bo", playedBy(2, "Di", "other", "Zoe", 5))
      .note("Bo", playedBy(1, "Di", "link", "", 5))
      .note("Bo", playedBy(3, "Di", "other", "Ａnn", 6))
      .note("Bo", playedBy(4, "Cy", "own", "", 6))
      .note("Ann", playedBy(7, "Ann", "bot", "", 2)),
  {
    handovers: [
      { round: 2, player: "Ann", to: "bot", name: null, run_by: "Ann" },
      { round: 5, player: "Di", to: "link", name: null, run_by: "Bo" },
      { round: 5, player: "Di", to: "other", name: "Zoe", run_by: "Bo" },
    ],
  },
);

reads(
  "no bot is said to be theirs who signed nothing",
  () => Match.of(["Ann", player("Bo", "bot", "Ann")]).speak({}, "Bo"),
  {
    run_by: [null, null],
    unsigned: [0],
    awaited: [0],
    words: [],
  },
);
reads("nobody is awaited once somebody has stopped", () => two.stop(["Bo"], "gave-up"), { awaited: [] });

convicts(
  "a second entry, on another chain",
  () => two.speak().entry("Ann", ["open"], { ...two.table, ...elsewhere }),
  ["Ann", 0, /two different/],
);
convicts("a body that is not due", () => two.entry("Ann", ["open"]), ["Ann", 0, /not due/]);
convicts("a good entry out of turn", () => three().entry("Bo", honestBody(three(), "Ann", {})), [
  "Bo",
  6,
  /not theirs/,
]);
convicts("a point too many", () => two.entry("Ann", honestBody(two, "Ann", {}).with(3, filled(2, 66))), [
  "Ann",
  0,
  /number of points/,
]);
convicts(
  "each cheat once, for the first lie",
  () => three().cheat("Bo").cheat("Ann").entry("Bo", ["open"], two.table).entry("Ann", ["open"]),
  ["Ann", 6, /malformed/],
  ["Bo", 6, /not theirs/],
);
reads(
  "no entry joins the chain after a conviction",
  () => two.cheat("Bo").add(...two.rounds(2).items.slice(1)),
  { words: [] },
);

unkept("a drop of nobody", () => two.drop(["Ann"], []), /drops nobody/);
unkept("a drop out of order", () => three().drop(["Ann"], ["Cy", "Bo"]), /roster order/);
unkept("a drop of a bot", () => withBots().drop(["Bo"], ["Cy"]), /roster order/);
unkept("a bot's drop of its runner", () => withBots().drop(["Cy"], ["Ann"]), /own author/);

const carrying = (...quits) => three().drop(["Ann"], ["Bo"], { quits });
const quitOf = (name, reason = "quit") => three().signStop(name, reason);
unkept(
  "a drop with a forged quit",
  () => carrying(Buffer.from(quitOf("Bo")).fill(0, 190)),
  /carries is void/,
);
unkept("a drop with another game's quit", () => carrying(two.signStop("Bo", "quit")), /another game/);
unkept("a drop with a stop that is no quit", () => carrying(quitOf("Bo", "gave-up")), /no stop for quit/);
unkept(
  "a drop with an entry for a quit",
  () => carrying(three().signEntry("Bo", ["open"])),
  /no stop for quit/,
);
unkept("a drop with the quit of somebody who stays", () => carrying(quitOf("Cy")), /different person/);
unkept("a drop with one quit twice", () => carrying(quitOf("Bo"), quitOf("Bo")), /different person/);

const RULED_OUT = /rule each other out/;
convicts(
  "two drops of different people",
  () => three().drop(["Ann"], ["Bo"]).drop(["Ann"], ["Cy"]).rounds(0),
  ["Ann", 6, RULED_OUT],
);
convicts(
  "two notes for one set",
  () => three().drop(["Ann"], ["Bo"]).drop(["Ann"], ["Bo"], { quits: null }),
  ["Ann", 6, RULED_OUT],
);
convicts(
  "a larger set that lacks the smaller",
  () => five().drop(["Ann"], ["Bo"]).drop(["Ann"], ["Cy", "Di"]),
  ["Ann", 8, RULED_OUT],
);
convicts(
  "a note that only its author's second rules out, and no chapter begins",
  () =>
    five()
      .drop(["Ann"], ["Cy", "Di"])
      .drop(["Ann"], ["Cy"])
      .drop(["Ann"], ["Di"])
      .drop(["Bo", "Ed"], ["Cy", "Di"])
      .entry("Bo", ["open"]),
  ["Ann", 8, RULED_OUT],
  ["Bo", 8, /not theirs/],
);
test("a flood of drop notes is not stored", () => {
  const flood = [0, 1, 2, 3, 4].reduce(
    (match, round) => match.drop(["Ann"], ["Bo"], { place: { ...two.table, round } }),
    two,
  );
  assert.equal(flood.log.dropNotes.length, 2);
});

const dropsCy = (match, options) => match.drop(["Ann", "Bo"], ["Cy"], options);
const NO_CHAPTER = { verdict: "incomplete", without: [], dropped_by: [] };

reads("a chapter begins", () => dropsCy(three()), { without: [2], dropped_by: [0, 1], awaited: [0, 1] });
reads("no chapter begins without every note", () => three().drop(["Ann"], ["Cy"]), NO_CHAPTER);
reads(
  "no chapter begins without a bot's note",
  () => withBots().drop(["Ann", "Bo", "Cy"], ["Ed"]),
  NO_CHAPTER,
);
reads(
  "no chapter begins from notes for different sets",
  () => five().drop(["Ann", "Bo", "Cy"], ["Ed"]).drop(["Di"], ["Cy", "Ed"]),
  NO_CHAPTER,
);
reads("no chapter begins before the deal", () => dropsCy(Match.of(["Ann", "Bo", "Cy"])), NO_CHAPTER);
reads("no chapter begins without a majority", () => withBots().drop(["Ann", "Cy"], ["Bo", "Ed"]), NO_CHAPTER);
reads("no chapter begins after the end", () => dropsCy(Match.from("close", 49)), {
  without: [],
  dropped_by: [],
});
reads("no chapter begins after a conviction", () => dropsCy(three().cheat("Cy")), { without: [] });
reads(
  "no chapter begins from notes for a closed round",
  () => dropsCy(three().rounds(2), { place: three().table }),
  { without: [] },
);
reads(
  "no chapter begins from a note for another chain",
  () =>
    three()
      .drop(["Ann"], ["Cy"])
      .drop(["Bo"], ["Cy"], { place: { round: 5, ...elsewhere } }),
  NO_CHAPTER,
);
reads(
  "a chapter begins at the latest round that its notes name",
  () =>
    three()
      .drop(["Ann"], ["Bo"], { place: three().rounds(1).table })
      .drop(["Cy"], ["Bo"])
      .add(three().rounds(1).items.at(-1)),
  { verdict: "incomplete", without: [1] },
);
test("of two sets that qualify at once, the larger is taken, whichever was signed first", () => {
  const place = five().rounds(1).table;
  const both = five()
    .drop(["Ann", "Bo", "Cy", "Ed"], ["Di"], { place })
    .drop(["Ann", "Bo", "Ed"], ["Cy", "Di"], { place });
  assert.deepEqual(both.add(five().rounds(1).items.at(-1)).without, [1, 4]);
});
reads(
  "a chapter is not begun again for a set that it already holds",
  () => five().drop(["Ann", "Bo", "Cy"], ["Di", "Ed"]).drop(["Ann", "Bo", "Cy"], ["Ed"]).rounds(1),
  { verdict: "incomplete", without: [0, 1], awaited: [2, 3, 4] },
);

reads("somebody is dropped though no chapter can begin", () => dropsCy(Match.of(["Ann", "Bo", "Cy"])), {
  dropped: [2],
});
reads("a person's bot is dropped with them", () => withBots().drop(["Bo", "Di", "Ed"], ["Ann"]), {
  dropped: [1, 3],
});
reads("a minority drops nobody", () => three().drop(["Ann"], ["Bo", "Cy"]), { dropped: [] });
reads("a dropped player's stop holds nothing up", () => dropsCy(three()).stop(["Cy"], "dropped"), {
  awaited: [0, 1],
});

const opened = once(() => dropsCy(three()).rounds(1));
unkept(
  "an entry for a round that a chapter made void",
  () => opened().add(three().rounds(1).items.at(-1)),
  /another chapter/,
);
unkept("a lie by somebody who has been dropped", () => opened().cheat("Cy"), /has been dropped/);
unkept(
  "a lie by a dropped person's bot",
  () => withBots().drop(["Bo", "Di", "Ed"], ["Ann"]).cheat("Cy"),
  /has been dropped/,
);
reads(
  "an entry for the replaced place takes the chain back",
  () => dropsCy(three()).speak().add(three().rounds(1).items.at(-1)),
  {
    without: [],
    awaited: [1],
  },
);
reads("even after a conviction", () => dropsCy(three()).cheat("Bo").add(three().rounds(1).items.at(-1)), {
  without: [],
});
reads(
  "the replaced round still has the entries that it had",
  () => dropsCy(three().rounds(5).speak()).add(three().rounds(6).items.at(-1)),
  { without: [], awaited: [0] },
);

const naming = once(() => Match.from("substitute", 38));
convicts(
  "a substitute that another runs",
  () => naming().entry("Bo", ["substitute", player("Ed", "bot", "Ann")]),
  ["Bo", 17, /somebody else runs/],
);
const named = once(() => naming().entry("Bo", ["substitute", player("Ed", "bot", "Bo")]));
reads("a substitute that signed nothing is not listed", named, { substitutes: [] });
convicts("a substitute", () => named().cheat("Ed"), ["Ed", 18, /malformed/]);
unkept("a substitute's seed before its commit", () => named().reveal("Ed"), /before its commit round/);
