// @ts-check
// What the page says of each game, in plain words.

import { harmless } from "./text.js";

/**
 * @import { FileReport } from "./session.js"
 * @typedef {Extract<FileReport, { id: string }>} Sound
 * @typedef {{ name: string, about: string[], score: number, hasWon: boolean }} Row
 * @typedef {{ name: string, verdict: string, lines: string[] }} FileWords
 * @typedef {{ title: string, headline: string, story: string[], rows: Row[], trust: string[], files: FileWords[] }} GameWords
 */

const VERDICTS = {
  opened: "The deal was fair and nobody lied. Every hand has been opened, and agrees.",
  proved: "The deal was fair and nobody lied. Every proof holds, though not every hand could be opened.",
  cheated: "It shows that somebody cheated, by their own signature.",
  incomplete: "Nothing in it is false, but it doesn't show a whole game that counts.",
};
const BASES = { played: "", decided: ", and could no longer be caught", forfeit: " by forfeit" };
const LIST = new Intl.ListFormat("en-GB");

/** A name in Arabic or Hebrew must not reorder the sentence around it. */
const isolated = (/** @type {string} */ name) => `\u2068${name}\u2069`;
const listed = (/** @type {string[]} */ names) => LIST.format([...new Set(names)].map(isolated));
const counted = (/** @type {number} */ n, /** @type {string} */ thing) =>
  `${n} ${thing}${n === 1 ? "" : "s"}`;

/** @type {(report: Sound, seats: number[]) => string} */
const named = (report, seats) => listed(seats.map((seat) => report.seats[seat]));

/**
 * @param {FileReport[]} reports
 * @returns {{ games: GameWords[], damaged: FileWords[] }}
 */
export function inWords(reports) {
  /** @type {Map<string, Sound[]>} */
  const games = new Map();
  const damaged = [];
  for (const report of reports)
    if ("id" in report) games.set(report.id, [...(games.get(report.id) ?? []), report]);
    else damaged.push({ name: harmless(report.file), verdict: report.verdict, lines: [report.reason] });
  return { games: [...games.values()].map(gameWords), damaged };
}

/** @type {(reports: Sound[]) => GameWords} */
function gameWords(reports) {
  // The ruling is the same in all. The scores are those of a record that counts, or else of the longest.
  const rank = (/** @type {Sound} */ each) => [each.verdict !== "incomplete", each.events.length].map(Number);
  const report = reports.reduce((a, b) => ((rank(b)[0] - rank(a)[0] || rank(b)[1] - rank(a)[1]) > 0 ? b : a));
  return {
    title: `${report.game === "fish" ? "Fish" : "Go Fish"} for ${report.seats.length}`,
    headline: headline(report),
    story: story(report, reports),
    rows: report.seats.map((_, seat) => row(report, seat)),
    trust: trust(report),
    files: reports.map(fileWords),
  };
}

/** @param {Sound} report */
function headline(report) {
  const { winners, basis, game } = report;
  if (!basis || !winners.length) return "These records show no winner.";
  const sides = new Set(winners.map((seat) => (game === "fish" ? seat % 2 : seat)));
  return `${named(report, winners)} ${sides.size > 1 ? "tied" : "won"}${BASES[basis]}.`;
}

/** @type {(report: Sound, all: Sound[]) => string[]} */
function story(report, all) {
  const { quit, dropped_by, words } = report;
  const deeds = all
    .flatMap((each) => each.culprits)
    .map(({ name, round, reason }) => `${isolated(name)} cheated in round ${round}: they ${reason}.`);
  const dropped = listed(all.flatMap((each) => each.dropped.map((seat) => each.seats[seat])));
  return [
    ...new Set(deeds),
    quit.length ? `${named(report, quit)} quit.` : "",
    dropped_by.length ? `${named(report, dropped_by)} signed to go on without ${dropped || "somebody"}.` : "",
    report.verdict === "incomplete" ? "The scores are where the record stops, and may not count." : "",
    words.length ? `Table words: ${words.join(" ")}.` : "",
  ].filter(Boolean);
}

/** @type {(report: Sound, seat: number) => Row} */
function row(report, seat) {
  const substitutes = report.substitutes.filter((each) => each.seat === seat);
  const about = [
    report.game === "fish" ? `Team ${"AB"[seat % 2]}` : "",
    report.kinds[seat] === "person" ? "" : report.kinds[seat],
    ...substitutes.map(({ name }) => `then the bot ${isolated(name)}`),
  ].filter(Boolean);
  return {
    name: report.seats[seat],
    about: [about.join(", "), report.fingerprints[seat]].filter(Boolean),
    score: report.scores[seat],
    hasWon: report.winners.includes(seat),
  };
}

/** @param {Sound} report */
function trust(report) {
  const players = [
    ...report.seats.map((name, seat) => ({ name, run_by: report.run_by[seat] })),
    ...report.substitutes,
  ];
  const runners = new Set(players.flatMap(({ run_by }) => run_by ?? []));
  const lines = [...runners].map((runner) => {
    const theirs = listed(players.filter((each) => each.run_by === runner).map((each) => each.name));
    return `The computer of ${isolated(runner)} also ran ${theirs}, and could see and play those cards.`;
  });
  if (!lines.length && !report.unsigned.length) lines.push("Nobody: each player held their own keys.");
  if (new Set(players.map(({ name, run_by }) => run_by ?? name)).size === 1)
    lines.push("One computer ran every seat, so this game proves nothing to anybody else.");
  if (report.unsigned.length)
    lines.push(`${named(report, report.unsigned)} signed nothing, and may never have been there.`);
  for (const { round, player, to, name, run_by } of report.handovers) {
    const taker = { bot: "a bot", own: "its own player", link: "a fresh link", other: isolated(name ?? "") }[
      to
    ];
    lines.push(
      `${isolated(run_by)} says that the seat of ${isolated(player)} went to ${taker} in round ${round}.`,
    );
  }
  return [...lines, "Anybody can take any name. The fingerprint under it is what shows who signed."];
}

/** @type {(report: Sound) => FileWords} */
function fileWords(report) {
  const { signatures, shuffles_proved, other_proofs, shuffles_redone, claims_opened } = report.checked;
  const proved = LIST.format([
    counted(signatures, "signature"),
    `the proofs of ${counted(shuffles_proved, "shuffle")}`,
    counted(other_proofs, "other proof"),
  ]);
  const opened = `${counted(shuffles_redone, "shuffle")}, and held ${counted(claims_opened, "claim")}`;
  const lines = [
    VERDICTS[report.verdict],
    report.superseded ? "Another of these records completes it or overrules it." : "",
    `Checked: ${proved}.`,
    shuffles_redone ? `From the revealed keys, this page redid ${opened} against the open hands.` : "",
  ];
  return { name: harmless(report.file), verdict: report.verdict, lines: lines.filter(Boolean) };
}
