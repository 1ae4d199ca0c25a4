// What has happened, and what people have said.
import { html, useLayoutEffect, useRef, useState } from "../vendor/preact-htm.js";
import { Sentence, submitting } from "./widgets.js";

const NEAR_END_PX = 60;
const LINE = ".{0,200}"; // a pattern, since maxlength counts an emoji, and some letters, twice

// It follows its end, unless the reader has scrolled back.
function Scroller({ label, role, last, children }) {
  const box = useRef();
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current) box.current.scrollTop = box.current.scrollHeight;
  }, [last]);
  const onScroll = ({ target }) => {
    isFollowing.current = target.scrollHeight - target.scrollTop - target.clientHeight < NEAR_END_PX;
  };
  return html`<div class="scroller" ref=${box} role=${role} aria-label=${label} tabindex="0"
    onScroll=${onScroll}>${children}</div>`;
}

export function Log({ frames }) {
  return html`<section class="log">
    <h2>What happened</h2>
    <${Scroller} label="What happened" role="group" last=${frames[frames.length - 1]}>
      ${frames.map((frame) => html`<p class=${frame.starts ? "starts" : ""}><${Sentence} text=${frame.text} /></p>`)}
    <//>
  </section>`;
}

export function Chat({ seat, send }) {
  const [text, setText] = useState("");
  const say = () => {
    if (text.trim()) send({ move: "say", text });
    setText("");
  };
  return html`<section class="chat">
    <h2>Table chat</h2>
    <${Scroller} label="Table chat" role="log" last=${seat.lines[seat.lines.length - 1]?.number}>
      ${seat.lines.map(
        (line) =>
          html`<p key=${line.number} class=${line.name ? "" : "news"}>${
            line.name && html`<b>${line.name}</b> `
          }<bdi>${line.text}</bdi></p>`,
      )}
    <//>
    ${
      !seat.why_not_chat
        ? html`<form onSubmit=${submitting(say)}>
          <input aria-label="Say something to the table" placeholder="Say something" autocomplete="off"
            pattern=${LINE} title="At most 200 characters"
            value=${text} onInput=${(event) => setText(event.target.value)} />
          <button>Send</button>
        </form>`
        : html`<small>${seat.why_not_chat}</small>`
    }
  </section>`;
}
