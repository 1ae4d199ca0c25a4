// @ts-check
// Words that several screens share, for what p2pfish sends as a code.
import { t, tn } from "./labels.js";

/** @import { RulesJson } from "../contract.js" */

/** @param {number} count */
export const cardCount = (count) => tn("{count} card", "{count} cards", count);

/** @param {number} count @param {string} point */
export const scoreCount = (count, point) =>
  point === "pair" ? tn("{count} pair", "{count} pairs", count) : tn("{count} book", "{count} books", count);

/** @param {RulesJson} rules */
export const rulesWords = ({ title: game, seats, house_rules: rules }) =>
  rules.length
    ? t("{game} for {seats}: {rules}.", { game, seats, rules: rules.join("; ") })
    : t("{game} for {seats}, standard rules.", { game, seats });

/** @param {string} letter */
export const teamName = (letter) => t("Team {letter}", { letter });

/** @returns {Record<string, string>} */
export const levelNames = () => ({
  random: t("Random"),
  easy: t("Easy"),
  normal: t("Normal"),
  hard: t("Hard"),
  expert: t("Expert"),
});

/** @param {string} verdict */
export const verdictLine = (verdict) =>
  ({
    opened: t("Verdict: opened"),
    proved: t("Verdict: proved"),
    incomplete: t("Verdict: incomplete"),
    cheated: t("Verdict: cheated"),
  })[verdict] ?? t("Verdict: damaged");
