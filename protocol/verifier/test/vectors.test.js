// Every file of protocol/vectors, read as its README says.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { G, H, M, pointKey, readCiphertexts, readPoints } from "../core/crypto/group.js";
import { bind, L } from "../core/crypto/hashes.js";
import { checkIdentity, checkSignature, fingerprint } from "../core/crypto/identity.js";
import { commitment, Seed } from "../core/crypto/seed.js";
import { checkProof } from "../core/crypto/sigma.js";
import { claimsStatement } from "../core/crypto/statements.js";
import { attempt, Refusal } from "../core/refusal.js";
import { setOf } from "../core/rules/cards.js";
import { contextOf } from "../core/wire/messages.js";
import { replay, takeStep } from "./plays.js";
import { audit, auditAll, caseRecord, fileOf, namesOf, rulingOf, VECTORS, vectors } from "./records.js";

const read = new Set();

function casesOf(...names) {
  for (const name of names) read.add(`${name}.json`);
  return names.flatMap((name) => vectors(name).cases);
}

for (const { name, verdict, culprits, round, ...record } of casesOf("records", "entries", "house_cheats")) {
  read.add(`${record.game}.p2pfish`);
  test(`record: ${name}`, () => {
    const report = audit(caseRecord(record));
    assert.equal(report.verdict, verdict, report.reason ?? report.culprits[0]?.reason);
    assert.deepEqual(
      (report.culprits ?? []).map((culprit) => [culprit.name, culprit.round]),
      culprits.map((culprit) => [culprit, round]),
    );
  });
}

for (const { game, how: _, ...expected } of casesOf("games", "house_games", "pooled_games")) {
  read.add(`${game}.p2pfish`);
  test(`game: ${game}`, () => {
    const report = audit(fileOf(game));
    for (const [field, value] of Object.entries(expected)) assert.deepEqual(report[field], value);
  });
}

for (const { name, how: _, records, rounds, dropped, ...expected } of casesOf("rulings", "edges")) {
  for (const { game } of records) read.add(`${game}.p2pfish`);
  test(`ruling: ${name}`, () => {
    const files = records.map(caseRecord);
    const all = auditAll(files);
    assert.deepEqual(rulingOf(all), expected);
    if (rounds) {
      const culprits = all.flatMap((report) => report.culprits ?? []);
      const roundOf = (name) => culprits.find((culprit) => culprit.name === name).round;
      assert.deepEqual(expected.culprits.map(roundOf), rounds);
      assert.deepEqual(
        all.map((report) => namesOf(report, report.dropped)),
        dropped,
      );
    }
    const backwards = rulingOf(auditAll(files.toReversed()));
    assert.deepEqual(backwards, { ...expected, verdicts: expected.verdicts.toReversed() });
  });
}

const plays = casesOf("plays", "house_plays", "pools", "edge_plays");

for (const play of plays) {
  test(`play: ${play.name}`, () => {
    const game = replay(play);
    assert.equal(game.due().kind, "over");
    assert.deepEqual(game.scores, play.scores);
    if (play.winners) assert.deepEqual(game.winners().flat().sort(), play.winners);
  });
}

for (const { rule, how, play, keep, then } of casesOf("illegal", "house_illegal")) {
  test(`illegal: ${rule}, ${how}`, () => {
    const game = replay(
      plays.find(({ name }) => name === play),
      keep,
    );
    assert.throws(() => takeStep(game, then), { message: new RegExp(`^made an illegal move \\(${rule}\\)`) });
  });
}

for (const { how, valid, identity, field, message, signature } of casesOf("signatures")) {
  test(`signature: ${how}`, () => {
    const signed = L("example", hexToBytes(field));
    assert.equal(bytesToHex(signed), message);
    const refusal = attempt(() => checkSignature(identity, signed, hexToBytes(signature)));
    assert.equal(refusal === undefined, valid);
  });
}

const primitives = vectors("primitives");
read.add("primitives.json");
const [game, chapter, round, previous, author] = primitives.context;
const place = { game, chapter, round, previous, author };
const seed = new Seed(game, author, primitives.seed);

test("primitives: values", () => {
  const context = contextOf(place);
  const scalar = (n) => n.toString(16).padStart(64, "0");
  assert.deepEqual(primitives.values, {
    L: bytesToHex(L("example", "text", 1, Uint8Array.of(0xff))),
    bind: bytesToHex(bind("claims", context)),
    "M[0]": pointKey(M[0]),
    H: pointKey(H),
    fingerprint: fingerprint(author),
    "seed commitment": commitment("seed", game, author, primitives.seed),
    x: scalar(seed.x),
    "psi of 4": seed.ψ(context, 4),
    "s[0][0]": scalar(seed.scalar("shuffle-mask", ...context, 0, 0)),
  });
});

for (const { how, result, round, claims, K, proof } of primitives.claims.cases) {
  test(`primitives: claims, ${how}`, () => {
    const [hand] = readCiphertexts(hexToBytes(primitives.claims.hand), 1);
    const statement = claimsStatement(
      contextOf({ ...place, round }),
      G.multiply(seed.x),
      { hand },
      setOf(primitives.claims["in play"]),
      claims.map((claim) => ({ ...claim, of: "hand", cards: setOf(claim.cards) })),
      readPoints(hexToBytes(K), claims.filter(({ equal }) => !equal).length),
    );
    const refusal = attempt(() => checkProof(statement, hexToBytes(proof)));
    const refused = refusal?.message === "the proof is false" ? "false" : "malformed";
    assert.equal(refusal ? refused : "true", result);
  });
}

for (const [how, hex] of Object.entries(primitives["refused points"])) {
  test(`primitives: a point, ${how}`, () => assert.throws(() => readPoints(hexToBytes(hex), 1), Refusal));
}

for (const [how, hex] of Object.entries(primitives["refused identities"])) {
  test(`primitives: an identity, ${how}`, () => assert.throws(() => checkIdentity(hex), Refusal));
}

test("no file of the vectors is left out", () => {
  assert.deepEqual(
    readdirSync(VECTORS).filter((name) => !read.has(name)),
    ["README.md"],
  );
});
