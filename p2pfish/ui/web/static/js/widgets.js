// Small parts that every screen uses.
import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact-htm.js";
import { Badge } from "./children/badges.js";
import { t } from "./words/labels.js";

const ICONS = {
  shield: "M12 3l7 3v5c0 5-3 8-7 10-4-2-7-5-7-10V6zM9 12l2 2 4-4",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  book: "M12 6c-2-1.5-5-2-8-1.5V18c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4.5c-3-.5-6 0-8 1.5zv13.5",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5v4M9 15v4",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  phone: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2",
  bot: "M6 8h12a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V9a1 1 0 0 1 1-1zM12 8V4M9 12v2M15 12v2",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  tick: "M5 13l4 4L19 7",
  pause: "M9 5v14M15 5v14",
  clock: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 8v4l3 2",
  screen: "M4 5h16v11H4zM9 20h6M12 16v4",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  notes: "M5 4h14v16H5zM5 9.5h14M5 15h14M11 4v16",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  arrow: "M4 12h15M13 6l6 6-6 6",
  play: "M8 5l11 7-11 7z",
  speaker: "M4 10h4l5-4v12l-5-4H4zM16 9c2 1.5 2 4.5 0 6M18.5 6.5c3.5 3 3.5 8 0 11",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
};

export const classes = (...names) => names.filter(Boolean).join(" ");

export function Icon({ name }) {
  return html`<svg class=${`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

// On a small screen only its icon shows.
export function Tool({ icon, label, onClick, kind }) {
  return html`<button class=${classes("tool", kind)} aria-label=${label} onClick=${onClick}>
    <${Icon} name=${icon} /><span>${label}</span>
  </button>`;
}

// Its letter says who it is, and its colour and shape say which team.
export function Avatar({ person, name, team, hue, badge }) {
  if (badge !== undefined && !team) return html`<${Badge} badge=${badge} />`;
  const face = person?.kind === "bot" && !team ? html`<${Icon} name="bot" />` : [...name][0].toUpperCase();
  return html`<span class=${classes("avatar", team ? `team-${team}` : hue && "tinted")}
    style=${hue && { "--hue": String(hue) }} aria-hidden="true">${face}</span>`;
}

export function TeamMark({ team }) {
  return html`<${Avatar} name=${team} team=${team} />`;
}

// A sentence, with its red cards in red.
export function Sentence({ text }) {
  return text
    .split(/((?:10|[2-9JQKA])[♥♦])/)
    .map((part, index) => (index % 2 ? html`<span class="red-text">${part}</span>` : part));
}

// A new screen tells a screen reader its name, and starts the keyboard from the top.
export function Title({ kind, children }) {
  const heading = useRef();
  useLayoutEffect(() => heading.current.focus({ preventScroll: true }), []);
  return html`<h1 class=${kind} ref=${heading} tabindex="-1">${children}</h1>`;
}

export function Dialog({ title, onClose, kind, tool, children }) {
  const dialog = useRef();
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element.showModal();
    element.querySelector(".quiet").focus();
    return () => {
      element.close();
      opener?.focus();
    };
  }, []);
  const cancel = (event) => {
    event.preventDefault();
    onClose();
  };
  const closeOutside = (event) => event.target === dialog.current && onClose();
  return html`<dialog ref=${dialog} class=${kind} aria-label=${title} onCancel=${cancel} onClick=${closeOutside}>
    <div class="dialog-head">
      <h2>${title}</h2>
      ${tool}
      <button class="quiet" aria-label=${t("Close")} onClick=${onClose}><${Icon} name="close" /></button>
    </div>
    <div class="dialog-body" tabindex="0">${children}</div>
  </dialog>`;
}

let choices = 0;

// One of a few. Each option is a value and its label.
export function Choice({ legend, options, value, onPick, isLegendHidden }) {
  const [group] = useState(() => `choice-${++choices}`);
  return html`<fieldset class="choice">
    <legend class=${isLegendHidden ? "unseen" : ""}>${legend}</legend>
    <div>
      ${options.map(
        ([option, label]) => html`<label key=${option}>
          <input type="radio" name=${group} checked=${option === value} onChange=${() => onPick(option)} />
          <span><span>${label}</span></span>
        </label>`,
      )}
    </div>
  </fieldset>`;
}

export function Check({ label, about, checked, onPick }) {
  return html`<label class="check">
    <input type="checkbox" checked=${checked} onChange=${(event) => onPick(event.target.checked)} />
    <span>${label}${about && html`<small>${about}</small>`}</span>
  </label>`;
}

export function Field({ label, onText, ...input }) {
  return html`<label class="field">
    <span>${label}</span>
    <input autocomplete="off" ...${input} onInput=${(event) => onText(event.target.value)} />
  </label>`;
}

export const submitting = (act) => (event) => {
  event.preventDefault();
  act();
};

// A value, once it has stopped changing.
export function useSettled(value, delay, first = value) {
  const [settled, settle] = useState(first);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), delay);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export function useMedia(query) {
  const [media] = useState(() => matchMedia(query));
  const [matches, setMatches] = useState(media.matches);
  useEffect(() => {
    media.onchange = () => setMatches(media.matches);
    return () => (media.onchange = null);
  }, []);
  return matches;
}

export function useTheme(theme) {
  const prefersDark = useMedia("(prefers-color-scheme: dark)");
  document.documentElement.dataset.theme = theme === "auto" ? (prefersDark ? "dark" : "light") : theme;
}
