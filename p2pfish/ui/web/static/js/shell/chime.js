// @ts-check
// Sounds, and getting the player's attention when the table waits for them: a chime, and the tab's title.

import { useLayoutEffect, useRef } from "../../vendor/preact-htm.js";
import { t } from "../words/labels.js";

/** @import { SeatJson } from "../contract.js" */

/** Each note in hertz. @type {Record<string, number[]>} */
const TUNES = {
  turn: [660, 880],
  ask: [523, 587],
  give: [784, 784],
  miss: [392, 330, 262],
  book: [523, 659, 784, 1047],
  end: [523, 523, 523, 784, 659, 784, 1047],
};

/** @type {AudioContext | undefined} */
let audio;
let isDue = false; // a chime that could not sound yet

function sound() {
  if (!isDue || audio?.state !== "running") return;
  isDue = false;
  playSign("turn");
}

/** @param {string} kind of move, if that has a tune */
export function playSign(kind) {
  if (audio?.state !== "running") return;
  for (const [index, frequency] of (TUNES[kind] ?? []).entries()) {
    const start = audio.currentTime + 0.12 * index;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  }
}

/** Locking a phone suspends its audio, and unlocking it may not bring that back. */
const wake = () => audio?.resume().then(sound, () => {});

/** iOS lets a page sound only once something has been played during a tap. */
function unlock() {
  if (audio?.state === "running" || !window.AudioContext) return;
  audio ??= new AudioContext();
  const silence = new AudioBufferSourceNode(audio, { buffer: audio.createBuffer(1, 1, audio.sampleRate) });
  silence.connect(audio.destination);
  silence.start();
  wake();
}

for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, unlock, true);
document.addEventListener("visibilitychange", () => document.hidden || wake());

/**
 * It chimes when the turn comes, and not again after each catch. Returns words for the title.
 * @param {SeatJson | null | undefined} seat @param {boolean} isBehind @param {boolean | undefined} hasSound
 */
export function useCall(seat, isBehind, hasSound) {
  const isAsked = Boolean(seat?.status?.vote?.is_asking || seat?.status?.is_asked_later);
  const hasTurn = Boolean(seat?.status?.offers) && !isBehind;
  const isKnocking = Boolean(
    seat?.door?.callers.length || seat?.phones?.latecomers.some(({ seats }) => seats.length),
  );
  const hasChimed = useRef(false);
  if (!isAsked && !isKnocking && (!seat?.status || seat.status.turn !== seat.you)) hasChimed.current = false;
  useLayoutEffect(() => {
    if (!(hasTurn || isAsked || isKnocking)) isDue = false;
    else if (!hasChimed.current) {
      hasChimed.current = true;
      isDue = Boolean(hasSound && audio);
      wake();
    }
  });
  const call = isAsked
    ? t("Your vote")
    : hasTurn
      ? t("Your turn")
      : isKnocking && t("Somebody is at the door");
  return call ? `● ${call}` : null;
}
