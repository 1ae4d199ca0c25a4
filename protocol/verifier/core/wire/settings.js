// @ts-check
// §4, Terms: the options of the two rules pages.
import { need } from "../refusal.js";

/** @typedef {Record<string, string | number | boolean>} Rules every option, as docs/json.md gives it */

const NUMBER = "[1-9][0-9]{0,2}";

/** Each option's values, in the pages' order. One that may be left out has its default first. */
const OPTIONS = {
  "go-fish": {
    book: "4|2",
    ask: "rank|card",
    give: "all|one",
    jokers: "off|on",
    tie: "shared|last-loses|first-wins",
    foul: "refuse|lose-turn|forfeit",
    next: "left|asked",
    lucky: "on|off",
    deal: `${NUMBER}|all`,
    refill: NUMBER,
    history: "full|last",
    ranks: "13|1[0-2]|[4-9]",
    end: "books|first-out|first-empty",
    "book-turn": "off|on",
  },
  fish: {
    deck: "54|48",
    declare: "any-time|turn",
    misdeclare: "opponents|cancel",
    finish: "majority|all",
    history: "last|full|two",
    bluff: "off|on",
    without: "8|7|2",
    high: "single|double",
    reward: "none|turn",
  },
};

/**
 * @param {keyof OPTIONS} game
 * @param {string[]} settings
 * @returns {Rules}
 */
export function readSettings(game, settings) {
  const options = Object.entries(OPTIONS[game]);
  need(settings.length <= options.length, "there are more settings than options");
  need(settings.length > Object.keys(OPTIONS[game]).indexOf("history"), "the settings stop before history");
  return Object.fromEntries(
    options.map(([option, values], i) => {
      const setting = settings[i] ?? `${option}=${values.split("|")[0]}`;
      need(new RegExp(`^${option}=(${values})$`).test(setting), `no lawful value is set for ${option}`);
      return [option, typed(setting.slice(option.length + 1))];
    }),
  );
}

/** @param {string} value */
function typed(value) {
  if (value === "on" || value === "off") return value === "on";
  return /^[0-9]+$/.test(value) ? Number(value) : value;
}
