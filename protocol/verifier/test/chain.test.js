// The ruling (§7): which drops stand, what comparing convicts, and the chain that counts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { examine } from "../core/audit.js";
import { rule } from "../core/ruling/ruling.js";
import { placeKey } from "../core/wire/messages.js";
import { id, Match, once, player } from "./match.js";
import { auditAll } from "./records.js";
import { five, rules, three, withBots } from "./tables.js";

/** `make` gives the match at whose open round the chain must end, and then the records. */
function endsAt(how, make) {
  test(`the chain ${how}`, () => {
    const [expected, ...matches] = make();
    const findings = matches.map(({ bytes }) => examine(bytes));
    assert.deepEqual(
      findings.flatMap(({ reason }) => reason ?? []),
      [],
    );
    const { last } = rule(findings.map(({ record }) => record));
    assert.equal(placeKey(last), placeKey(expected.table));
  });
}

const through = (match, ...others) => [match, match, ...others];

/** Ann runs Cy and Di, and so has a majority of the seats alone. */
const outnumbered = once(() =>
  Match.of(
    ["Ann", "Bo", player("Cy", "bot", "Ann"), player("Di", "bot", "Ann"), "Ed"],
    "deal=1",
    "end=first-out",
  ).until(({ game }) => game.isDealt),
);
const ANNS = ["Ann", "Cy", "Di"];
const olderQuit = (match, name, reason = "quit") => match.signNote(name, ["stop", reason]);

/** Ann drops Bo and Ed, which stands only if both have quit. */
const expelling = (match, options) => match.drop(ANNS, ["Bo", "Ed"], options);
const bothQuit = (match, place) => ["Bo", "Ed"].map((name) => match.signStop(name, "quit", place));

endsAt("goes through a drop of two who quit", () =>
  through(expelling(outnumbered(), { quits: bothQuit(outnumbered()) })),
);
endsAt("stops above a drop of two of whom one quit", () => [
  outnumbered(),
  expelling(outnumbered(), { quits: bothQuit(outnumbered()).slice(1) }),
]);

const withOlder = (...messages) => expelling(outnumbered().add(...messages), { quits: null });
endsAt("goes through older notes with older quits", () =>
  through(withOlder(olderQuit(outnumbered(), "Bo"), olderQuit(outnumbered(), "Ed"))),
);
endsAt("stops above older notes with newer quits", () => [
  outnumbered(),
  withOlder(...bothQuit(outnumbered())),
]);
endsAt("stops above older notes with stops that are no quits", () => [
  outnumbered(),
  withOlder(olderQuit(outnumbered(), "Bo", "gave-up"), olderQuit(outnumbered(), "Ed", "gave-up")),
]);

const twoDropOne = once(() => outnumbered().drop([...ANNS, "Ed"], ["Bo"]));
endsAt("goes through a drop of one by two", () => through(twoDropOne()));

const twice = once(() =>
  five().drop(["Ann", "Bo", "Cy", "Di"], ["Ed"]).rounds(1).drop(["Ann", "Bo", "Cy"], ["Di", "Ed"]),
);
endsAt("goes through nested drops", () => through(twice()));
endsAt("goes through the larger of two drops side by side", () =>
  through(
    five().drop(["Ann", "Bo", "Cy"], ["Di", "Ed"]),
    five().drop(["Ann", "Bo", "Cy", "Di"], ["Ed"]).rounds(1),
  ),
);
endsAt("goes through a drop that only the records together make", () => {
  const [annsNote, bosNote] = [three().drop(["Ann"], ["Cy"]), three().drop(["Bo"], ["Cy"])];
  return [annsNote.drop(["Bo"], ["Cy"]), annsNote, bosNote];
});
endsAt("takes no such drop from somebody whose notes conflict", () => [
  three(),
  three().drop(["Ann"], ["Cy"]),
  three().drop(["Bo"], ["Cy"]),
  three().drop(["Bo"], ["Ann"]),
]);
endsAt("stops above rival drops", () => [
  three(),
  three().drop(["Ann", "Bo"], ["Cy"]),
  three().rounds(1).drop(["Bo", "Cy"], ["Ann"]),
]);
endsAt("stops above rival drops, though only one is vouched for", () => [
  three(),
  three().drop(["Ann", "Bo"], ["Cy"]).speak(),
  three().drop(["Bo", "Cy"], ["Ann"]),
]);

const second = (match) => match.speak({ salt: "again" });
const forks = once(() => [three().rounds(1), second(three())]);
const vouch = (match, name) => match.stop([name], "gave-up");

endsAt("stops at a fork for which nobody vouches", () => [three(), ...forks()]);
endsAt("takes the branch that an entry vouches for", () => [
  forks()[1].rounds(1),
  forks()[0],
  forks()[1].rounds(1),
]);
endsAt("takes the branch that a stop vouches for", () => through(vouch(forks()[0], "Cy"), forks()[1]));
endsAt("takes no branch on a cheat's word", () => [three(), vouch(forks()[0], "Ann"), forks()[1]]);
endsAt("stops where each branch is vouched for", () => [
  three(),
  vouch(forks()[0], "Cy"),
  vouch(forks()[1], "Bo"),
]);
endsAt("takes no branch on the word of somebody who vouches for both", () => [
  three(),
  ...forks().map((fork) => vouch(fork, "Cy")),
]);
endsAt("takes the branch that a bot vouches for", () =>
  through(vouch(withBots().speak(), "Cy"), second(withBots())),
);
endsAt("takes no branch on the word of a cheat's guest", () => [
  withBots(),
  vouch(withBots().speak(), "Di"),
  second(withBots()),
]);
endsAt("takes no branch for a place that has been cut off", () => {
  const cut = forks()[0].drop(["Ann", "Bo"], ["Cy"]);
  return [three(), vouch(cut, "Cy").cheat("Bo"), forks()[1]];
});

/** Bo's lay in round 41 ends the game, and Ann and Cy drop him there. */
const close = once(() => Match.from("close", 49));
const unheard = once(() => Match.from("close", 48).drop(["Ann", "Cy"], ["Bo"]));
endsAt("goes through a drop whose signers stopped at the ending for another reason", () =>
  through(unheard(), close().stop(["Ann", "Cy"], "cheat")),
);
endsAt("goes through a drop whose signers signed `over` for different places", () =>
  through(unheard(), close().stop(["Ann"], "over").stop(["Cy"], "over", unheard().table)),
);

const finished = (match) => match.until().stop(["Ann", "Bo"], "over");
endsAt("goes through a drop to the ending that its signers signed", () =>
  through(finished(three().drop(["Ann", "Bo"], ["Cy"]))),
);
endsAt("goes through a drop whose signers signed an ending below one that doesn't stand", () => {
  const ending = expelling(outnumbered()).until().stop(["Ann", "Ed"], "over");
  return through(twoDropOne(), ending);
});

rules(
  "an entry for the round of a note is no playing on",
  () => [three().drop(["Ann", "Bo"], ["Cy"]), three().rounds(1)],
  {
    dropped_by: ["Ann", "Bo"],
  },
);
rules(
  "playing on convicts nobody if the drop doesn't stand",
  () => [expelling(outnumbered()), outnumbered().rounds(6)],
  {
    dropped_by: ["Ann"],
  },
);
rules("nested drops convict nobody", () => [twice().rounds(1)], { dropped_by: ["Ann", "Bo", "Cy", "Di"] });

test("comparing gives a cheat's earliest round, and the open one in a single log", () => {
  const culprits = (...matches) =>
    auditAll(matches.map(({ bytes }) => bytes))[0].culprits.map(({ name, round }) => [name, round]);
  const late = three().rounds(3);
  assert.deepEqual(culprits(late.speak(), second(late), forks()[1]), [["Ann", 6]]);
  const early = { place: three().table };
  assert.deepEqual(
    culprits(late.speak(), second(late), late.drop(["Ann"], ["Bo"], early), late.drop(["Ann"], ["Cy"])),
    [["Ann", 6]],
  );
  assert.deepEqual(culprits(late.drop(["Ann"], ["Bo"], early).drop(["Ann"], ["Cy"], early)), [["Ann", 9]]);
});

test("games are ruled on apart, and a damaged file spoils nothing", () => {
  const files = [close().bytes, Buffer.from("junk"), three().bytes, Match.from("close", 20).bytes];
  assert.deepEqual(
    auditAll(files).map(({ verdict, winners, superseded }) => [verdict, winners, superseded]),
    [
      ["proved", [0], false],
      ["damaged", undefined, false],
      ["incomplete", [], false],
      ["incomplete", [0], true],
    ],
  );
});

rules(
  "both halves of a double entry convict in every record",
  () => [forks()[0].add(forks()[1].items.at(-1)), three()],
  {
    verdicts: ["cheated", "cheated"],
    culprits: ["Ann"],
  },
);

test("the order of the records changes no report", () => {
  const files = ["bot", "link"].map(
    (to) => three().note("Ann", ["played-by", 1, 6, id("Ann"), to, ""]).bytes,
  );
  assert.deepEqual(auditAll(files), auditAll(files.toReversed()).toReversed());
});

endsAt("goes through a drop that the records make beside a smaller one that has not opened", () => {
  const smaller = five().drop(["Ann", "Bo", "Cy", "Di"], ["Ed"]);
  const halves = [smaller.drop(["Ann", "Bo"], ["Di", "Ed"]), smaller.drop(["Cy"], ["Di", "Ed"])];
  return [halves[0].drop(["Cy"], ["Di", "Ed"]), ...halves];
});

rules(
  "a drop that the records make hangs beside an unopened one, and not below it",
  () => {
    const smaller = five().drop(["Ann", "Bo", "Cy", "Di"], ["Ed"]);
    const larger = [five().drop(["Ann", "Bo"], ["Di", "Ed"]), five().drop(["Cy"], ["Di", "Ed"])];
    return [smaller.stop(["Ed"], "quit"), ...larger];
  },
  { dropped_by: ["Ann", "Bo", "Cy", "Di"], quit: [] },
);
