// @ts-check
// Hands on: answering, drawing and making books by tapping. A wrong tap is shown here, and nothing is sent.

import { useEffect, useLayoutEffect, useState } from "../../vendor/preact-htm.js";
import { recall, remember } from "../link/storage.js";
import { t } from "../words/labels.js";

/**
 * @import { ChoreJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 * @typedef {{ number?: number, picked: string[], laid: string[], finished: number[], wrong?: string }} Progress
 */

const HELP_MS = 7000;
const WRONG_MS = 700;
export const [POND, GO_FISH] = ["pond", "go-fish"]; // what can be tapped besides a card

/** @param {ChoreJson} chore @param {string} point */
export function choreWords({ kind }, point) {
  if (kind === "answer") return t("Hand it over if you have it, or say “Go fish”.");
  if (kind === "draw") return t("Take a card from the pond.");
  return point === "pair" ? t("Find two that match.") : t("Find the cards that make a book.");
}

/** @param {ChoreJson | null} chore @param {Connection["ask"]} ask */
export function useChore(chore, ask) {
  const [latest, setProgress] = useState(/** @type {Progress} */ ({ picked: [], laid: [], finished: [] }));
  /** @type {Progress} */
  const progress =
    latest.number === chore?.number ? latest : { number: chore?.number, picked: [], laid: [], finished: [] };
  const { picked, laid, finished, wrong } = progress;
  const [helped, setHelped] = useState("");
  const step = `${chore?.number} ${finished.length}`;
  useEffect(() => {
    const timer = chore ? setTimeout(() => setHelped(step), HELP_MS) : 0;
    return () => clearTimeout(timer);
  }, [step]);
  useLayoutEffect(() => {
    const timer = wrong ? setTimeout(() => setProgress({ ...progress, wrong: undefined }), WRONG_MS) : 0;
    return () => clearTimeout(timer);
  }, [latest]);
  if (!chore) return null;

  const button = chore.kind === "draw" ? POND : GO_FISH;
  const sets = chore.sets.length ? chore.sets : [/** @type {[string[], number]} */ ([[button], 1])];
  /** @param {string[]} things */
  const setWith = (things) =>
    sets.findIndex(([fitting], at) => !finished.includes(at) && things.every((it) => fitting.includes(it)));
  const learned = `did-${chore.kind}`;
  /** @param {string} thing */
  const tap = (thing) => {
    if (finished.length === sets.length) return;
    if (picked.includes(thing))
      return setProgress({ ...progress, picked: picked.filter((it) => it !== thing) });
    const things = [...picked, thing];
    const at = setWith(things);
    if (at < 0) return setProgress({ ...progress, wrong: thing });
    if (things.length < sets[at][1]) return setProgress({ ...progress, picked: things, wrong: undefined });
    const isWhole = finished.length + 1 === sets.length;
    const gone = isWhole ? { picked: things, laid } : { picked: [], laid: [...laid, ...things] };
    setProgress({ number: chore.number, ...gone, finished: [...finished, at] });
    remember("sessionStorage", learned, true);
    ask({ move: "done", number: chore.number, is_whole: isWhole });
  };
  const needsHelp = helped === step || !recall("sessionStorage", learned);
  const next = sets[setWith(picked)]?.[0].find((it) => !picked.includes(it) && !laid.includes(it));
  return {
    kind: chore.kind,
    hand: chore.hand.filter((card) => !laid.includes(card)),
    /** @param {string} thing */
    offer: (thing) => ({
      isPicked: picked.includes(thing),
      mark: thing === wrong ? "wrong" : needsHelp && thing === next ? "helped" : "",
      pick: () => tap(thing),
    }),
  };
}
