// @ts-check
// §4, Terms.
import { bytesToHex } from "@noble/hashes/utils.js";
import { hash } from "../crypto/hashes.js";
import { checkIdentity } from "../crypto/identity.js";
import { need } from "../refusal.js";
import { Fish } from "../rules/fish.js";
import { GoFish } from "../rules/go-fish.js";
import { folded, name } from "./names.js";
import { readSettings } from "./settings.js";
import { b32, decode, fields, list, oneOf, str, u32 } from "./shapes.js";

/** @typedef {ReturnType<typeof PLAYER>} Player */
/** @typedef {ReturnType<typeof readTerms>} Terms */

export const PLAYER = fields({
  identity: b32,
  name,
  kind: oneOf("person", "autoplay", "bot", "guest"),
  runner: b32,
  nonce: b32,
});

const TERMS = fields({
  format: u32,
  game: oneOf("go-fish", "fish"),
  settings: list(str),
  roster: list(PLAYER),
  teams: fields({ first: list(u32), second: list(u32) }),
});

/** @param {Player} player */
export const isPerson = (player) => player.kind === "person" || player.kind === "autoplay";

/** @param {Uint8Array} bytes */
export function readTerms(bytes) {
  const { format, game, settings, roster, teams } = decode(TERMS, bytes);
  need(format === 1, "they are of an unknown format");
  const rules = readSettings(game, settings);
  const start = game === "fish" ? new Fish(rules, roster.length) : new GoFish(rules, roster.length);

  const people = roster.filter(isPerson).map((person) => person.identity);
  for (const [place, player] of roster.entries()) {
    checkNewcomer(player, roster.slice(0, place));
    if (isPerson(player)) need(player.runner === player.identity, "a person is run by somebody else");
    else need(people.includes(player.runner), "a bot or a guest is run by no person of the roster");
  }

  const fixed = [...teams.first, ...teams.second];
  need(game === "fish" || fixed.length === 0, "Go Fish has no teams");
  need(Math.max(...fixed) < roster.length, "a team names a place that the roster lacks");
  need(new Set(fixed).size === fixed.length, "the teams name a place twice");
  need(2 * Math.max(teams.first.length, teams.second.length) <= roster.length, "a team is too large");
  return { id: bytesToHex(hash("game-id", bytes)), game, rules, start, roster, people, teams };
}

/**
 * For a player of the roster, and for a substitute (§6).
 * @param {Player} player
 * @param {Player[]} earlier
 */
export function checkNewcomer(player, earlier) {
  checkIdentity(player.identity);
  for (const other of earlier) {
    need(other.identity !== player.identity, "an identity is used twice");
    need(folded(other.name) !== folded(player.name), "a name is used twice");
  }
}
