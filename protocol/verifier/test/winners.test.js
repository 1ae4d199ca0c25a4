// The ruling (§7): who won, where the vectors leave a condition untried.
import assert from "node:assert/strict";
import { Match, player } from "./match.js";
import { rules } from "./tables.js";

const NOBODY = { winners: [], basis: null };

/** Bo and Ann. The cards are dealt by message 8, Bo can't be caught after 25, and 34 ends the game. */
const two = (keep) => Match.from("two", keep);

rules(
  "a quit from before its author's next entry is void",
  () => [two(12).stop(["Bo"], "quit", two(8).table)],
  NOBODY,
);

rules("a cheat before the toss forfeits a game of two", () => [Match.of(["Ann", "Bo"]).speak().cheat("Bo")], {
  winners: ["Ann"],
  basis: "forfeit",
  culprits: ["Bo"],
});

rules(
  "a cheat's bot wins nothing",
  () => {
    const ended = Match.of(["Ann", player("Bo", "bot", "Ann")], "deal=7", "book=2").until();
    assert.deepEqual(ended.report.winners, [ended.seatOf("Bo")]);
    return [ended.cheat("Ann")];
  },
  { ...NOBODY, culprits: ["Ann"] },
);

rules(
  "a cheat who has been dropped costs their team nothing",
  () => {
    const dealt = Match.from("literature", 16);
    return [dealt.drop(["Ann", "Bo", "Di"], ["Cy"]), dealt.cheat("Cy")];
  },
  { ...NOBODY, culprits: ["Cy"] },
);

rules(
  "a forfeit stays with a winner who quits later",
  () => [
    Match.from("late", 59).stop(["Ann", "Bo"], "quit", Match.from("late", 58).table).stop(["Cy"], "quit"),
  ],
  { winners: ["Cy"], basis: "forfeit", quit: ["Ann", "Bo", "Cy"] },
);
