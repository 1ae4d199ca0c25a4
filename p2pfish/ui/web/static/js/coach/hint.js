// @ts-check
// A hint: one move and its reason.

import { html, useEffect, useLayoutEffect, useRef } from "../../vendor/preact-htm.js";
import { Dialog, Sentence } from "../widgets.js";
import { t } from "../words/labels.js";

/**
 * @import { HintJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 */

/** It closes when the game moves on. @param {{ hint: HintJson | null, send: Connection["send"], onClose: () => void }} props */
export function Hint({ hint, send, onClose }) {
  const hasCome = useRef(false);
  useEffect(() => {
    if (!hint) send({ move: "hint" }).then((refusal) => refusal && onClose());
  }, []);
  useLayoutEffect(() => {
    if (hasCome.current && !hint) onClose();
    hasCome.current = Boolean(hint);
  });
  const move = hint?.move;
  const play = () => {
    onClose();
    if (move) send(move);
  };
  return html`<${Dialog} title=${t("Hint")} onClose=${onClose}>
    <p role="status">${hint ? html`<${Sentence} text=${hint.text} />` : t("Thinking…")}</p>
    <div class="actions"><button class="primary" disabled=${!move} onClick=${play}>${t("Do that")}</button></div>
  <//>`;
}
