// @ts-check
// What is heard besides the moves themselves: whose turn it is, what to do, and who won.

import { useEffect, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { choreWords } from "../table/chores.js";
import { t } from "../words/labels.js";
import { playSign } from "./chime.js";
import { localVoice, unlockSpeech } from "./speech.js";

/** @import { Connection } from "../link/connection.js" */

/** Whether this screen has a voice, once the browser has found its voices. @param {boolean} isWanted */
export function useVoice(isWanted) {
  const [, redraw] = useState({});
  useEffect(() => {
    if (!isWanted) return;
    const look = () => redraw({});
    window.speechSynthesis?.addEventListener?.("voiceschanged", look);
    for (const gesture of ["touchend", "click"]) addEventListener(gesture, unlockSpeech, true);
    return () => {
      window.speechSynthesis?.removeEventListener?.("voiceschanged", look);
      for (const gesture of ["touchend", "click"]) removeEventListener(gesture, unlockSpeech, true);
    };
  }, [isWanted]);
  return isWanted && Boolean(localVoice());
}

/** @param {Connection} client */
export function useAnnouncer(client) {
  const { playback, state } = client;
  const { look, seat } = state ?? {};
  const hasVoice = useVoice(Boolean(look?.speech || client.speaksForAll));
  playback.speaks = hasVoice && !seat?.evening.room_speaks;
  playback.hasSigns = Boolean(look?.signs);
  playback.onShown = ({ kind }) => look?.signs && look.sound && playSign(kind);

  const said = useRef(/** @type {Record<string, unknown>} */ ({}));
  /** @param {string} topic @param {unknown} which */
  const isNews = (topic, which) => {
    const before = said.current[topic];
    said.current[topic] = `${seat?.number} ${which}`;
    return before !== said.current[topic];
  };
  useLayoutEffect(() => {
    if (!seat?.status || playback.isBehind) return;
    const { status, end, game } = seat;
    if (end && isNews("end", true)) {
      if (look?.signs && look.sound) playSign("end");
      playback.say(look?.signs ? `${end.headline} ${t("Well played, everybody!")}` : end.headline);
    } else if (status.chore && status.chore.kind !== "answer" && isNews("chore", status.chore.number)) {
      playback.say(choreWords(status.chore, game?.rules.point ?? ""));
    } else if (status.turn_aloud && status.turn !== playback.turn) {
      playback.turn = status.turn;
      playback.say(status.turn_aloud);
    }
  });

  // So that this computer's bots wait for the sentence, or for the signs.
  const isOn = playback.speaks;
  const isBusy = (isOn || playback.hasSigns) && playback.isBusy;
  const hasTold = useRef(false);
  useLayoutEffect(() => {
    hasTold.current ||= isOn || isBusy;
    if (seat && hasTold.current) client.ask({ move: "speaking", is_busy: isBusy, is_on: isOn });
  }, [isOn, isBusy, Boolean(seat), client.greetings]);
}
