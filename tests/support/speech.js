// A stand-in for the browser's speech, which writes down each sentence. It ends at once, unless `isHeld`.
{
  const voices = ["en-US", "es-ES", "ar-SA"].flatMap((lang) => [
    { lang, name: "on the internet", localService: false, default: true },
    { lang, name: "local", localService: true, default: false },
  ]);
  const record = { said: [], unended: [], isHeld: false, mostAtOnce: 0 };
  const speak = (utterance) => {
    const { text, lang, voice } = utterance;
    if (text) record.said.push({ text, lang, voice: voice.name });
    if (!(text && record.isHeld)) return setTimeout(() => utterance.onend(), 5);
    record.mostAtOnce = Math.max(record.mostAtOnce, record.unended.push(utterance));
  };
  window.speech = record;
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak } });
}
