// The small games from which the liars start, and what is asserted of their records.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Match, once, player } from "./match.js";
import { auditAll, rulingOf } from "./records.js";

const dealt = (players, ...changes) =>
  once(() => Match.of(players, ...changes).until(({ game }) => game.isDealt));

/** Seated in this order. Ann has round 6, Bo 7, Cy 8, Ann 9 and Cy 10. Round 11 is a draw for Ann. */
export const three = dealt(["Ann", "Bo", "Cy"], "book=2");

/** Seated Ed, Di, Ann, Bo, Cy. Ed has round 8, and Ann 9. Round 10 is a draw for Ed. */
export const five = dealt(["Ann", "Bo", "Cy", "Di", "Ed"], "deal=1");

/** Ann runs Cy, and Bo runs Di. */
export const withBots = dealt(
  ["Ann", "Bo", player("Cy", "bot", "Ann"), player("Di", "guest", "Bo"), "Ed"],
  "deal=1",
);

/** A test that somebody is convicted, in the round and for the reason given, and nobody else. */
export function convicts(how, make, ...expected) {
  test(`convicts: ${how}`, () => {
    const { verdict, culprits, reason } = make().report;
    assert.equal(verdict, "cheated", reason);
    assert.deepEqual(
      culprits.map(({ name, round }) => [name, round]),
      expected.map(([name, round]) => [name, round]),
    );
    for (const [i, [, , reason]] of expected.entries()) assert.match(culprits[i].reason, reason);
  });
}

export function unkept(how, make, reason) {
  test(`not kept: ${how}`, () => {
    const { report } = make();
    assert.equal(report.verdict, "damaged");
    assert.match(report.reason, reason);
  });
}

/** A test of some fields of a record's report, and of the seats that its last chapter is `without`. */
export function reads(how, make, expected) {
  test(how, () => {
    const match = make();
    const report = { ...match.report, without: match.without };
    assert.notEqual(report.verdict, "damaged", report.reason);
    for (const [field, value] of Object.entries(expected)) assert.deepEqual(report[field], value, field);
  });
}

/** A test of some fields of the ruling on several records, in either order. Nobody else is convicted. */
export function rules(how, make, expected) {
  test(`ruling: ${how}`, () => {
    const files = make().map(({ bytes }) => bytes);
    for (const order of [files, files.toReversed()]) {
      const reports = auditAll(order);
      for (const { verdict, reason } of reports) assert.notEqual(verdict, "damaged", reason);
      const ruling = rulingOf(reports);
      for (const [field, value] of Object.entries({ culprits: [], ...expected })) {
        assert.deepEqual(ruling[field], value, `${field} is ${ruling[field]}`);
      }
    }
  });
}
