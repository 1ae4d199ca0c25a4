// @ts-check
// What the closing of each round does, and which round follows (§5; §6, Rebuilding).
import { bytesToHex } from "@noble/hashes/utils.js";
import { G, M, O, sum, sumCiphertexts } from "../crypto/group.js";
import { hash } from "../crypto/hashes.js";
import { Memo } from "../memo.js";
import { cardsOf } from "../rules/cards.js";
import { EMPTY_HAND, playerIn, seatOf } from "./table.js";
import { tossCoins } from "./toss.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("./acts.js").Act} Act
 * @typedef {import("../rules/fish.js").Fish} Fish
 */
/**
 * @template {Act["tag"]} T
 * @typedef {(table: Table, acts: Extract<Act, { tag: T }>[]) => Table} Closing the acts are the speakers'
 */

/** @type {Memo<Table>} */
const tables = new Memo(16 * 2 ** 20);

/**
 * @param {Table} table
 * @param {{ entry: import("../wire/messages.js").Entry, act: Act }[]} spoken in roster order
 */
export function closeRound(table, spoken) {
  const entries = spoken.map(({ entry }) => entry);
  const close = () => {
    const previous = bytesToHex(hash("round", ...entries.map(({ bytes }) => bytes)));
    const next = {
      ...table,
      round: table.round + 1,
      previous,
      events: [],
      game: table.game.copy(),
    };
    const acts = /** @type {any[]} */ (spoken.map(({ act }) => act));
    return CLOSINGS[/** @type {keyof CLOSINGS} */ (table.step.kind)](next, acts);
  };
  const weight = entries.reduce((bytes, entry) => bytes + entry.bytes.length, 1000);
  return tables.get(entries.map(({ digest }) => digest).join(), close, weight);
}

/**
 * The round that the rules call for.
 * @type {(table: Table) => Table}
 */
function asDue(table) {
  const { members } = table;
  const due = table.game.due();
  switch (due.kind) {
    case "over":
      return { ...table, step: due, speakers: [] };
    case "floor":
      return { ...table, step: due, speakers: members };
    case "move":
      return { ...table, step: { kind: "move" }, speakers: [playerIn(table, due.seat)] };
    case "rebuild":
      return { ...table, step: { kind: "flags" }, speakers: members };
    case "draw": {
      const seats = due.draws.flatMap(([seat, count]) => Array(count).fill(seat));
      const speakers = members.filter(({ identity }) =>
        seats.some((seat) => seat !== seatOf(table, identity)),
      );
      return { ...table, step: { kind: "draw", seats }, speakers };
    }
    case "substitute": {
      const lowest = Math.min(...members.map(({ identity }) => seatOf(table, identity)));
      const { runner } = playerIn(table, lowest);
      return {
        ...table,
        step: { kind: "substitute" },
        speakers: members.filter(({ identity }) => identity === runner),
      };
    }
  }
}

/** @type {(table: Table, index: number) => Table} */
const toShuffle = (table, index) => ({
  ...table,
  step: { kind: "shuffle" },
  speakers: [table.members[index]],
});

/** @type {(table: Table) => Table} */
const withJointKey = (table) => ({
  ...table,
  X: sum(table.members.map(({ identity }) => table.keys.get(identity)?.X_i ?? O)),
});

/** @type {Closing<"commit">} */
function closeCommit(table, acts) {
  const keys = new Map(table.keys);
  for (const [i, { identity }] of table.speakers.entries()) keys.set(identity, acts[i]);
  const next = withJointKey({ ...table, keys });
  return table.game.isDealt ? asDue(next) : { ...next, step: { kind: "coin" } };
}

/** @type {Closing<"coin">} */
function closeCoin(table, acts) {
  const coins = acts.map(({ coin }) => coin);
  const rows = cardsOf(table.game.deck).map((c) => [{ A: O, B: M[c] }]);
  return toShuffle({ ...table, ...tossCoins(table.terms, coins), rows }, 0);
}

/** @type {Closing<"shuffle">} */
function closeShuffle(table, [{ rows }]) {
  const index = table.members.findIndex(({ identity }) => identity === table.speakers[0].identity) + 1;
  if (index < table.members.length) return toShuffle({ ...table, rows }, index);
  if (table.game.isDealt) return { ...table, rows, step: { kind: "sifting" }, speakers: table.members };
  return asDue({ ...table, rows: [], pond: rows.flat() });
}

/** @type {Closing<"shares">} */
function closeDraw(table, acts) {
  const { draws } = /** @type {{ draws: import("../rules/game.js").Draws }} */ (table.game.due());
  const [pond, hands, lastDraws] = [[...table.pond], [...table.hands], [...table.lastDraws]];
  const shares = acts.map(({ S }, i) => ({ from: seatOf(table, table.speakers[i].identity), S: [...S] }));
  for (const [seat, count] of draws) {
    const others = shares.filter(({ from }) => from !== seat);
    const taken = pond.splice(0, count);
    const cards = taken.map(({ A, B }) => ({
      A,
      B: B.subtract(sum(others.flatMap(({ S }) => S.splice(0, 1)))),
    }));
    // Forfeits can go round for ever, and everybody knows them, so they don't lengthen `drawn`.
    hands[seat] = {
      sum: sumCiphertexts([hands[seat].sum, ...cards]),
      drawn: [...hands[seat].drawn, ...cards.filter((_, i) => !taken[i].forfeited)],
      moved: taken.reduce((moved, { forfeited = 0n }) => moved ^ forfeited, hands[seat].moved),
    };
    lastDraws[seat] = { holder: playerIn(table, seat).identity, cards };
  }
  return asDue({ ...table, pond, hands, lastDraws, events: table.game.draw(draws) });
}

/** @type {Closing<"bid">} */
function closeFloor(table, acts) {
  const seats = table.speakers.map(({ identity }) => seatOf(table, identity));
  const game = /** @type {Fish} */ (table.game);
  game.takeBids(game.seats.map((seat) => acts[seats.indexOf(seat)].bid));
  return asDue(table);
}

/** @type {Closing<"move">} */
function closeMove(table, [{ game, events, leaving, to }]) {
  const faceUp = sum(cardsOf(leaving).map((c) => M[c]));
  const from = seatOf(table, table.speakers[0].identity);
  const hands = table.hands.map((hand, seat) => {
    if (leaving === 0n || (seat !== from && seat !== to)) return hand;
    const { A, B } = hand.sum;
    return {
      ...hand,
      sum: { A, B: seat === to ? B.add(faceUp) : B.subtract(faceUp) },
      moved: hand.moved ^ leaving,
    };
  });
  const pond =
    to === "pond" ? [...table.pond, { A: G, B: faceUp.add(table.X), forfeited: leaving }] : table.pond;
  return asDue({ ...table, game, events, hands, pond });
}

/** @type {Closing<"open">} */
function closeOpen(table) {
  const leavers = table.members.filter(({ runner }) => table.without.includes(runner));
  const seats = leavers.map(({ identity }) => seatOf(table, identity)).sort((a, b) => a - b);
  const hands = table.hands.map((hand, seat) => (seats.includes(seat) ? EMPTY_HAND : hand));
  const events = table.game.leave(seats);
  return asDue(withJointKey({ ...table, members: table.speakers, hands, rows: [], pond: [], events }));
}

/** @type {Closing<"substitute">} */
function closeSubstitute(table, [{ player }]) {
  const game = /** @type {Fish} */ (table.game);
  const substitutes = [...table.substitutes, { ...player, seat: game.empty[0] }];
  const members = [...table.members, player];
  const speakers = members.filter(({ identity }) => !table.keys.has(identity));
  return {
    ...table,
    substitutes,
    members,
    events: game.substitute(player.name),
    step: { kind: "commit" },
    speakers,
  };
}

/** @type {Closing<"flags">} */
function closeFlags(table, acts) {
  const rows = cardsOf(table.game.inPlay).map((c, i) => [
    { A: O, B: M[c] },
    sumCiphertexts(acts.map(({ flags }) => flags[i])),
  ]);
  return toShuffle({ ...table, rows }, 0);
}

/** @type {Closing<"shares">} */
function closeSifting(table, acts) {
  const unheld = table.rows.filter(([, flag], i) => flag.B.equals(sum(acts.map(({ S }) => S[i]))));
  table.game.rebuild();
  return asDue({ ...table, rows: [], pond: unheld.map(([card]) => card) });
}

const CLOSINGS = {
  commit: closeCommit,
  coin: closeCoin,
  shuffle: closeShuffle,
  draw: closeDraw,
  floor: closeFloor,
  move: closeMove,
  open: closeOpen,
  substitute: closeSubstitute,
  flags: closeFlags,
  sifting: closeSifting,
};
