// Getting the player's attention: the tab's title, a chime, and passing messages.
import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact-htm.js";

const TOAST_MS = 6000;
const CHIME_HERTZ = [660, 880];

let audio;

// A browser allows sound only once the player has touched the page.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    audio.resume();
  });
}

function chime() {
  if (audio?.state !== "running") return;
  CHIME_HERTZ.forEach((frequency, index) => {
    const start = audio.currentTime + 0.12 * index;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  });
}

// It chimes when the turn comes, and not again after each catch.
export function useTurnAlert(seat, isBehind, hasSound) {
  const isAsked = Boolean(seat?.status?.vote?.is_asking);
  const hasTurn = Boolean(seat?.status?.offers) && !isBehind;
  const isKnocking = Boolean(seat?.door?.callers.length || seat?.phones?.latecomers.length);
  const hasChimed = useRef(false);
  if (!isAsked && !isKnocking && (!seat?.status || seat.status.turn !== seat.you)) hasChimed.current = false;
  useLayoutEffect(() => {
    if (!(hasTurn || isAsked || isKnocking) || hasChimed.current) return;
    hasChimed.current = true;
    if (hasSound) chime();
  });
  return isAsked ? "● Your vote" : hasTurn ? "● Your turn" : isKnocking ? "● Somebody is at the door" : null;
}

// The latest error, or a line of news or chat that came while the page was open.
export function Toast({ error, lines, isSeen }) {
  const [text, setText] = useState("");
  const box = useRef();
  const line = lines?.[lines.length - 1];
  const hadLines = useRef(false);
  useEffect(() => setText(error?.text ?? ""), [error]);
  useEffect(() => {
    if (line && hadLines.current && !isSeen(line))
      setText(line.name ? `${line.name}: ${line.text}` : line.text);
    hadLines.current = Boolean(lines);
  }, [line?.number, Boolean(lines)]);
  useEffect(() => {
    // As a popover it shows above an open dialogue too.
    box.current.togglePopover?.(false);
    if (!text) return;
    box.current.togglePopover?.(true);
    const timer = setTimeout(() => setText(""), TOAST_MS);
    return () => clearTimeout(timer);
  }, [text, error]);
  return html`<div class="toast" ref=${box} popover="manual" role="alert" aria-label="Message">${text}</div>`;
}
