// @ts-check
// What has happened, and what people have said.

import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { useDraft } from "../shell/drafts.js";
import { Sentence, submitting } from "../widgets.js";
import { t } from "../words/labels.js";
import { Declaration } from "./exchange.js";

/**
 * @import { View } from "../../vendor/preact-htm.js"
 * @import { BoardJson, FrameJson, SeatJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 */

const NEAR_END_PX = 60;
const LINE = ".{0,200}"; // a pattern, since maxlength counts an emoji, and some letters, twice

/**
 * It follows its end, unless the reader has scrolled back.
 * @param {{ label: string, role: string, last: unknown, children: View }} props
 */
function Scroller({ label, role, last, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current && box.current) box.current.scrollTop = box.current.scrollHeight;
  }, [last]);
  /** @param {{ target: HTMLElement }} event */
  const onScroll = ({ target }) => {
    isFollowing.current = target.scrollHeight - target.scrollTop - target.clientHeight < NEAR_END_PX;
  };
  return html`<div class="scroller" ref=${box} role=${role} aria-label=${label} tabindex="0"
    onScroll=${onScroll}>${children}</div>`;
}

/** @param {{ frames: FrameJson[] }} props */
export function Log({ frames }) {
  return html`<section class="log">
    <h2>${t("What happened")}</h2>
    <${Scroller} label=${t("What happened")} role="group" last=${frames[frames.length - 1]}>
      ${frames.map((frame) => html`<p class=${frame.starts ? "starts" : ""}><${Sentence} text=${frame.text} /></p>`)}
    <//>
  </section>`;
}

/** Those that this screen has come to. @param {{ seat: SeatJson, board: BoardJson | null }} props */
export function Declarations({ seat, board }) {
  const made = seat.declarations.filter(({ half_suit }) => board && half_suit in board.declared);
  return html`<section class="declared">
    <h2>${t("Declared so far")}</h2>
    <${Scroller} label=${t("Declared so far")} role="group" last=${made.length}>
      ${made.map((shown) => html`<${Declaration} key=${shown.half_suit} shown=${shown} />`)}
      ${!made.length && html`<p class="muted">${t("Nothing yet.")} ${seat.game?.rules.basics.slice(-3).join(" ")}</p>`}
    <//>
  </section>`;
}

/** @param {{ seat: SeatJson, send: Connection["send"] }} props */
export function Chat({ seat, send }) {
  const [text, setText, forget] = useDraft("chat", "");
  const [sending, setSending] = useState("");
  const say = async () => {
    if (!text.trim() || text === sending) return;
    setSending(text);
    if (!(await send({ move: "say", text }))) forget(text);
    setSending("");
  };
  return html`<section class="chat">
    <h2>${t("Table chat")}</h2>
    <${Scroller} label=${t("Table chat")} role="log" last=${seat.lines[seat.lines.length - 1]?.number}>
      ${seat.lines.map(
        (line) =>
          html`<p key=${line.number} class=${line.name ? "" : "news"}>${
            line.name && html`<b><bdi>${line.name}</bdi></b> `
          }<bdi>${line.text}</bdi></p>`,
      )}
    <//>
    ${
      seat.why_not_chat
        ? html`<small>${seat.why_not_chat}</small>`
        : html`<form onSubmit=${submitting(say)}>
          <input aria-label=${t("Say something to the table")} placeholder=${t("Say something")} autocomplete="off"
            pattern=${LINE} title=${t("At most 200 characters")} enterkeyhint="send"
            value=${text} onInput=${(/** @type {{ target: HTMLInputElement }} */ { target }) => setText(target.value)} />
          <button>${t("Send")}</button>
        </form>`
    }
  </section>`;
}
