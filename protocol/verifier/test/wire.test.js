// Files, encodings and terms that must be refused, each for its own reason.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginsAsRecord, examine, MAX_RECORD_BYTES } from "../core/audit.js";
import { Memo } from "../core/memo.js";
import { need } from "../core/refusal.js";
import { filled, id, Match, player, settings, sign } from "./match.js";
import { pack, raw } from "./msgpack.js";
import { audit, recordOf, u32 } from "./records.js";

const match = Match.of(["Ann", "Bo"]);
const stop = match.signStop("Ann", "quit");
const whole = recordOf([match.items[0], stop]);

function damaged(how, bytes, reason) {
  test(`damaged: ${how}`, () => {
    const report = audit(bytes());
    assert.deepEqual(Object.keys(report), ["verdict", "reason", "superseded"]);
    assert.equal(report.verdict, "damaged");
    assert.match(report.reason, reason);
  });
}

test("the smallest record is sound", () => {
  assert.equal(audit(whole).verdict, "incomplete");
  assert.ok(beginsAsRecord(whole.subarray(0, 64)));
  assert.ok(!beginsAsRecord(whole.subarray(0, 14)));
});

test("progress rises to 1", () => {
  const fractions = [];
  examine(match.until((table) => table.round === 2).bytes, (fraction) => fractions.push(fraction));
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.deepEqual([fractions[0], fractions.at(-1)], [0, 1]);
});

test("a record that is cut anywhere, or has any byte changed, is damaged", () => {
  for (const [i, byte] of whole.entries()) {
    assert.equal(audit(whole.subarray(0, i)).verdict, "damaged");
    assert.equal(audit(Uint8Array.from(whole).with(i, byte ^ 0x41)).verdict, "damaged");
  }
});

damaged("another kind of file", () => Buffer.from(whole).fill("P", 0, 1), /not a p2pfish record/);
damaged("a later format", () => Buffer.from(whole).fill(2, 16, 17), /unknown format/);
damaged("cut short", () => whole.subarray(0, -1), /cut short/);
damaged("bytes after the end", () => Buffer.concat([whole, Buffer.of(0)]), /bytes follow/);
damaged("too large", () => Buffer.concat([whole], MAX_RECORD_BYTES + 1), /64 MiB/);
damaged("too many items", () => Buffer.concat([whole.subarray(0, 17), u32(400_001)]), /400,000/);
damaged("no items", () => recordOf([]), /no message/);
damaged("no message", () => match.bytes, /no message/);
damaged(
  "a message twice, though somebody is convicted",
  () => match.cheat("Bo").add(stop, stop).bytes,
  /twice/,
);

const withMessage = (message) => () => recordOf([...match.cheat("Bo").items, message]);
const withNote = (body) => withMessage(match.signNote("Ann", body));
const playedBy = (to, name, serial = 1) => ["played-by", serial, 0, id("Ann"), to, name];

for (const [how, [body, reason]] of Object.entries({
  "an unknown note": [["shout"], /one of drop-quits/],
  "a tag of Object's": [["__proto__"], /one of drop-quits/],
  "an unknown reason": [["stop", "bored"], /one of cheat/],
  "a field too few": [["stop"], /wrong number of fields/],
  nil: [["stop", raw(0xc0)], /a text was expected/],
  "a negative number": [playedBy("bot", "", raw(0xff)), /a number was expected/],
  "a long 1": [playedBy("bot", "", raw(0xcc, 1)), /shortest form/],
  "a long 255": [playedBy("bot", "", raw(0xcd, 0, 255)), /shortest form/],
  "a serial of 2³²": [playedBy("bot", "", 2 ** 32), /too large/],
  "a short seed": [["reveal", filled(1, 31)], /32 bytes/],
  "an array of 65": [["drop", Array(65).fill(filled(1)), 0, filled(1)], /more than 64/],
  "a text of 801 bytes": [playedBy("other", "a".repeat(801)), /more than 800/],
  "a surrogate": [playedBy("other", raw(0xa3, 0xed, 0xa0, 0x80)), /UTF-8/],
  "a byte order mark": [playedBy("other", "\ufeffZoe"), /forbidden/],
  "a name for a bot": [playedBy("bot", "Zoe"), /none belongs/],
  "a line of chat": [["chat", 1, "Hello"], /one of drop-quits/],
})) {
  damaged(how, withNote(body), reason);
}

const stopBy = (identity) => pack([filled(1), identity, ["stop", "quit"]]);
const note = stopBy(id("Ann"));
const signature = sign("Ann", "note", note).subarray(-64);
damaged("a padded signature", withMessage(pack(["note", note, Buffer.concat([signature], 65)])), /64 bytes/);
damaged(
  "a signer off the curve",
  withMessage(sign("Ann", "note", stopBy(filled(0).with(0, 2)))),
  /not on the curve/,
);

const people = (n) =>
  ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"].slice(0, n).map((name) => player(name));
const secondIs = (other) => ({ roster: [player("Ann"), other] });
const named = (name) => secondIs(player("Bo").with(1, name));
const goFish = (...changes) => ({ list: settings("go-fish", ...changes) });
const fish = (more) => ({ game: "fish", roster: people(4), ...more });

function withTerms({
  format = 1,
  game = "go-fish",
  list = settings(game),
  roster = people(2),
  teams = [[], []],
}) {
  return [pack([format, game, list, roster, teams])];
}

for (const [how, [terms, reason]] of Object.entries({
  "of format 2": [{ format: 2 }, /unknown format/],
  "with a setting too many": [{ list: [...settings("go-fish"), "luck=on"] }, /more settings/],
  "that stop before history": [{ list: settings("go-fish").slice(0, 10) }, /before history/],
  "with settings out of order": [{ list: settings("go-fish").toReversed() }, /for book/],
  "with a leading zero": [goFish("deal=02"), /for deal/],
  "with a line end": [goFish("deal=2\n"), /for deal/],
  "with three ranks": [goFish("ranks=3"), /for ranks/],
  "for one": [{ roster: people(1) }, /2 to 8/],
  "for nine": [{ ...goFish("deal=1"), roster: people(9) }, /2 to 8/],
  "with pairs and jokers": [goFish("book=2", "jokers=on"), /without jokers/],
  "with too large a deal": [goFish("deal=9"), /too small/],
  "with no pond to run out": [goFish("deal=all", "end=first-empty"), /no pond/],
  "for Fish for five": [fish({ roster: people(5) }), /6 seats/],
  "for four with 54 cards": [fish({ list: settings("fish", "deck=54") }), /6 seats/],
  "without sevens in 54": [
    fish({ roster: people(6), list: settings("fish", "deck=54", "without=7") }),
    /no rank/,
  ],
  "with an identity twice": [secondIs(player("Ann").with(1, "Zoe")), /identity is used twice/],
  "with a refused identity": [secondIs(player("Bo", "bot", "Ann").with(0, filled(0))), /small order/],
  "with a name twice": [named("A\u200dNN"), /name is used twice/],
  "with no name": [named(""), /is empty/],
  "with two spaces in a name": [named("B  o"), /stray space/],
  "with a long name": [named("o".repeat(33)), /more than 32/],
  "with a tag character": [named("Bo\u{e0001}"), /forbidden/],
  "with a person who is run": [secondIs(player("Bo", "autoplay", "Ann")), /somebody else/],
  "with a bot that runs itself": [secondIs(player("Bo", "bot")), /no person/],
  "with teams in Go Fish": [{ teams: [[0], []] }, /no teams/],
  "with a team's place missing": [fish({ teams: [[4], []] }), /roster lacks/],
  "with a place in both teams": [fish({ teams: [[1], [1]] }), /place twice/],
  "with a team of three in four": [fish({ teams: [[], [0, 1, 2]] }), /too large/],
})) {
  damaged(`terms ${how}`, () => recordOf([...withTerms(terms), stop]), reason);
}

test("names are counted in code points, and only ASCII has a case", () => {
  const roster = [
    player("Ann").with(1, "É"),
    player("Bo").with(1, "é"),
    player("Cy").with(1, "🐟".repeat(32)),
  ];
  const { seats } = new Match(withTerms({ roster })).stop(["Ann"], "quit").report;
  assert.deepEqual(seats, ["É", "é", "🐟".repeat(32)]);
});

test("a memo keeps what is used, refusals too, and forgets the rest", () => {
  const memo = new Memo(2);
  const worked = [];
  const get = (key) => memo.get(key, () => worked.push(key));
  for (const key of "abacadaeb") get(key);
  assert.equal(worked.join(""), "abcdeb");
  assert.throws(() => memo.get("f", () => need(false, "refused")), /refused/);
  assert.throws(() => get("f"), /refused/);
});
