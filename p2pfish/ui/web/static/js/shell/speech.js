// @ts-check
// The browser's speech, in local voices only: any other would send each sentence to the internet.
import { language } from "../words/labels.js";

const [LEAST_MS, LETTER_MS] = [3000, 150]; // some browsers never say that a sentence has ended
const RATE = 0.95;

let isUnlocked = false;
let last = Promise.resolve();
const underWay = new Set(); // or Chrome may collect an utterance before it ends

/** That of the browser's own region, if there is one. */
export function localVoice() {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-").toLowerCase();
  const own = language().split("-")[0].toLowerCase();
  const voices = (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === own)
    .sort((a, b) => Number(b.default) - Number(a.default));
  return voices.find((voice) => tagOf(voice) === navigator.language.toLowerCase()) ?? voices[0];
}

/** @param {string} text @returns {Promise<void>} */
function utter(text) {
  const voice = localVoice();
  if (!voice) return Promise.resolve();
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text.replace(/[\u2068\u2069]/g, ""));
    const end = () => {
      clearTimeout(timer);
      underWay.delete(utterance);
      resolve();
    };
    const timer = setTimeout(end, LEAST_MS + LETTER_MS * text.length);
    underWay.add(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE, onend: end, onerror: end }));
    speechSynthesis.speak(utterance);
  });
}

/** After whatever is being said. @param {string} text */
export function speak(text) {
  last = last.then(() => utter(text));
  return last;
}

/** iOS lets a page speak only once it has done so during a tap. */
export function unlockSpeech() {
  if (isUnlocked || !localVoice()) return;
  isUnlocked = true;
  utter("");
}
