// The ruling (§7): who won, where the vectors leave a condition untried.
import { Match, once } from "./match.js";
import { rules } from "./tables.js";

const NOBODY = { winners: [], basis: null };

/** Bo and Ann. The cards are dealt by message 8, Bo can't be caught after 25, and 34 ends the game. */
const two = (keep) => Match.from("two", keep);

rules(
  "a quit from before its author's next entry is void",
  () => [two(12).stop(["Bo"], "quit", two(8).table)],
  NOBODY,
);
