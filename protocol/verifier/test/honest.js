// The body of an honest player's entry, in Go Fish without jokers. A lie changes one thing:
//
//   seed   the seed that is really used, in place of the one committed to
//   move   the move, which is then proved as well as it can be
//   salt   other nonces, which give a second version of the same entry
//   flags  a function that alters the flags
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { G, pointBytes, runTogether } from "../core/crypto/group.js";
import { withTable } from "../core/crypto/multiples.js";
import { commitment, Seed } from "../core/crypto/seed.js";
import { rowsBytes } from "../core/crypto/shuffle.js";
import { statementOf } from "../core/log/proofs.js";
import { cardsOf, rankOf, rankSet, setOf } from "../core/rules/cards.js";
import { owedShares } from "../core/table/table.js";
import { MOVE } from "../core/wire/bodies.js";
import { contextOf } from "../core/wire/messages.js";
import { decode } from "../core/wire/shapes.js";
import { pack } from "./msgpack.js";
import { bitsOf, claimsWitness, prove, shuffleWitness, times } from "./prover.js";

export function honestBody(match, name, lie) {
  const { table } = match;
  const { terms, game, step } = table;
  const { identity: author } = table.members.find((member) => member.name === name);
  const entry = { ...table, game: terms.id, author };
  const context = contextOf(entry);
  const committed = bytesToHex(match.seedOf(name));
  const seed = new Seed(terms.id, author, lie.seed ?? committed);
  const seat = match.seatOf(name);
  const proofOf = (act, w) => prove(statementOf(table, entry, act), w, lie.salt);
  const hand = () => seed.decrypt(table.hands[seat].drawn) ^ table.hands[seat].moved;

  switch (step.kind) {
    case "commit": {
      const X_i = times(G, seed.x);
      const commitments = [
        commitment("seed", terms.id, author, committed),
        commitment("coin", terms.id, author, author),
      ];
      const proof = proofOf({ tag: "commit", X_i }, [seed.x]);
      return ["commit", ...commitments.map((hex) => hexToBytes(hex)), pointBytes(X_i), proof];
    }
    case "coin":
      return ["coin", hexToBytes(author)];
    case "open":
      return ["open"];
    case "shuffle": {
      const rows = seed.shuffle(context, table.X, table.rows);
      const s = rows.map((row, i) => row.map((_, k) => seed.scalar("shuffle-mask", ...context, i, k)));
      const { C, D, w } = shuffleWitness(context, table.X, table.rows, rows, seed.ψ(context, rows.length), s);
      const proof = proofOf({ tag: "shuffle", rows, C, D }, w);
      return ["shuffle", rowsBytes(rows), runTogether(C), runTogether(D), proof];
    }
    case "draw":
    case "sifting": {
      const owed = owedShares(table, seat);
      const S = owed.map(({ A }) => times(A, seed.x));
      return ["shares", runTogether(S), proofOf({ tag: "shares", owed, S }, [seed.x])];
    }
    case "flags": {
      const n = bitsOf(hand(), game.inPlay);
      const r = cardsOf(game.inPlay).map((c) => seed.scalar("flag-mask", ...context, c, 0));
      const honest = r.map((r_c, i) => ({
        A: times(G, r_c),
        B: times(G, n[i]).add(times(withTable(table.X), r_c)),
      }));
      const flags = lie.flags?.(honest, n) ?? honest;
      return ["flags", rowsBytes([flags]), proofOf({ tag: "flags", flags }, [seed.x, ...n, ...r])];
    }
    case "move": {
      const held = { hand: hand(), draw: seed.decrypt(table.lastDraws[seat].cards) };
      const move = pack(lie.move ?? honestMove(game, seat, held));
      const { claims } = game.copy().move(seat, decode(MOVE, move));
      const { K, w } = claimsWitness(held, game.inPlay, claims);
      const proof = claims.length > 0 ? proofOf({ tag: "move", claims, K }, [seed.x, ...w]) : Buffer.of();
      return ["move", move, runTogether(K), proof];
    }
  }
}

function honestMove(game, seat, { hand, draw }) {
  const { owed } = game.due();
  if (owed === "answer") return ["answer", hand & game.ask.cards];
  if (owed === "lay") {
    const { book } = game.rules;
    const books = [3, 2, 1, 0].flatMap((rank) => {
      const cards = cardsOf(hand & rankSet(rank));
      return [cards.slice(0, book), cards.slice(book)].filter(({ length }) => length === book).map(setOf);
    });
    return ["lay", draw & (game.ask?.cards ?? 0n), 0, books];
  }
  // The choice varies with the cards that are left, so that no game goes round in circles.
  const [cards, others] = [
    cardsOf(hand),
    game.leftwards(seat).filter((s) => s !== seat && game.counts[s] > 0),
  ];
  const variety = game.order[1] + game.pond + cards.length;
  return ["ask-rank", others[variety % others.length], rankOf(cards[variety % cards.length])];
}
