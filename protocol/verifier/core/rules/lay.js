// @ts-check
// Go Fish: the discards and books of a lay, and their claims (§5).
import { range } from "../crypto/hashes.js";
import { need } from "../refusal.js";
import { cardsOf, JOKER_RANK, JOKERS, rankOf, rankSet, size, within } from "./cards.js";
import { exactly, illegal, notExactly } from "./game.js";

/**
 * The spec's "S < k", for a hand of `h` cards.
 * @param {bigint} S
 * @param {number} k
 * @param {number} h
 */
function fewerThan(S, k, h) {
  return range(Math.min(size(S), h) + 1)
    .slice(k)
    .map((count) => notExactly(S, count));
}

/** @param {bigint} live */
const liveRanks = (live) => range(JOKER_RANK).filter((rank) => rankSet(rank) & live);

/**
 * @param {import("./go-fish.js").GoFish} game
 * @param {number} seat
 * @param {{ dead: bigint, books: bigint[] }} lay
 */
export function readLay(game, seat, { dead, books }) {
  const bookSize = Number(game.rules.book);
  need(
    within(dead, game.dead & game.inPlay),
    illegal("dead", "discarded a card that is not dead and in play"),
  );
  const claims = [exactly(game.dead & ~dead, 0)];

  let live = game.inPlay & ~game.dead;
  let h = game.counts[seat] - size(dead);
  let killed = 0n;
  let last = { j: 0, rank: JOKER_RANK };
  for (const book of books) {
    need(size(book) === bookSize, illegal("book", "laid a book of the wrong size"));
    need(within(book, live), illegal("book", "laid a card that is not live"));
    const ranks = new Set(cardsOf(book & ~JOKERS).map(rankOf));
    need(ranks.size === 1, illegal("book", "laid a book that is not of one rank"));
    const [rank] = ranks;
    const j = size(book & JOKERS);
    need(j >= last.j, illegal("book-order", "laid a book after one with more jokers"));
    need(j > last.j || rank <= last.rank, illegal("book-order", "laid a book after a lower one"));
    last = { j, rank };
    h -= bookSize;
    if (j > 0) {
      claims.push(exactly(rankSet(rank), 4 - j));
      for (const other of liveRanks(live).filter((other) => other !== rank)) {
        claims.push(...fewerThan(rankSet(other) & live, other > rank ? 4 - j : 5 - j, h));
      }
      killed |= rankSet(rank) & live & ~book;
    }
    live &= ~book & ~killed;
  }
  need(h >= 0, illegal("too-many", "laid more cards than the hand has"));

  for (const rank of liveRanks(live)) {
    const S = (rankSet(rank) | JOKERS) & live;
    if (S & game.news[seat]) claims.push(...fewerThan(S, bookSize, h));
  }
  return { claims, killed, leaving: books.reduce((cards, book) => cards | book, dead) };
}
