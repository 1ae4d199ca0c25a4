// @ts-check
// §4, Who plays a seat.
import { looks } from "../wire/names.js";

/** @typedef {ReturnType<typeof handoversOf>[number]} Handover */

/** @param {import("../ruling/ruling.js").Ruling} ruling */
export function handoversOf({ playedBy, players }) {
  const humans = [...players.values()].filter(({ kind }) => kind !== "bot");
  return [...playedBy]
    .sort((a, b) => a.round - b.round || a.serial - b.serial)
    .flatMap(({ author, round, seat, to, name }) => {
      const [player, runner] = [players.get(seat), players.get(author)];
      if (!runner || player?.runner !== author) return [];
      const others = humans.filter(({ identity }) => identity !== seat);
      if (to === "other" && others.some((other) => looks(other.name) === looks(name))) return [];
      return [{ round, player: player.name, to, name: name || null, run_by: runner.name }];
    });
}
