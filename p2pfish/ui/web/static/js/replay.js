// A record, step by step. The page and the self-contained report both use it.
import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact-htm.js";
import { Checks, Players, Rules, TableWords } from "./about.js";
import { Felt, Told } from "./table/felt.js";
import { fly } from "./flights.js";
import { lastExchange } from "./table/playback.js";
import { Warnings } from "./records/rulings.js";
import { Placings, Verdict, isSound } from "./table/results.js";
import { Dialog, Icon, Sentence, Title, Tool, classes, listed } from "./widgets.js";

const ALL_HANDS = -1;

function Moves({ steps, at, go }) {
  const list = useRef();
  useLayoutEffect(() => {
    const row = list.current.children[at];
    list.current.scrollTop = row.offsetTop - list.current.clientHeight / 2;
    if (list.current.contains(document.activeElement)) row.firstChild.focus({ preventScroll: true });
  }, [at]);
  return html`<ol class="scroller moves" ref=${list} aria-label="Moves">
    ${steps.map(
      (step, index) => html`<li class=${classes(step.starts && "starts", step.kind, step.overlooked?.length > 0 && "overlooked")}>
        <button tabindex=${index === at ? 0 : -1} aria-current=${index === at ? "step" : null}
          onClick=${() => go(index)}><${Sentence} text=${step.text} />
          ${step.overlooked?.length > 0 && html` <b>Missed chance</b>`}</button>
      </li>`,
    )}
  </ol>`;
}

// What a seat could have worked out before the last move. With all hands shown, that seat is the mover's.
function Review({ steps, at, viewer }) {
  const move = steps.findLast((step, index) => index <= at && step.known);
  if (!move) return null;
  const seat = viewer === ALL_HANDS ? move.seat : viewer;
  const lines = move.known[seat];
  return html`<section class="proved review">
    <h2>What ${move.board.names[seat]} could have known</h2>
    <div class="scroller" role="group" aria-label="What could be known" tabindex="0">
      ${move.overlooked.map((line) => html`<p class="overlooked"><b><${Sentence} text=${line} /></b></p>`)}
      ${lines?.map((line) => html`<p><${Sentence} text=${line} /></p>`)}
      ${!lines?.length && html`<p>${lines ? "Nothing for certain about the other hands." : "The record doesn't show this hand."}</p>`}
    </div>
  </section>`;
}

function Steps({ replay, start, onStep }) {
  const { game, steps } = replay;
  const last = steps.length - 1;
  const [at, setAt] = useState(Math.min(start, last));
  const [viewer, setViewer] = useState(ALL_HANDS);
  const isOpen = (seat) => viewer === ALL_HANDS || seat === viewer;
  const go = (wanted) => {
    const next = Math.max(0, Math.min(wanted, last));
    if (next === at + 1) fly(steps[next].flights, isOpen);
    setAt(next);
    onStep(next);
  };
  useLayoutEffect(() => {
    const onKey = (event) => {
      const goal = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
      if (goal === undefined || event.altKey || event.metaKey || event.target.closest("dialog, input"))
        return;
      event.preventDefault();
      go(goal);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [at, viewer]);

  const step = steps[at];
  const { names } = step.board;
  const exchange = lastExchange(steps.slice(0, at + 1));
  const control = (icon, label, goal) =>
    html`<button aria-label=${label} title=${label} onClick=${() => go(goal)}><${Icon} name=${icon} /></button>`;
  const middle = html`<div class=${classes("told", step.kind === "cheat" && "finding")}><div role="status">
    <${Told} frame=${step} /></div></div>`;
  const prompt = html`<div class="prompt stepper">
    ${control("first", "First step", 0)}${control("back", "Previous step", at - 1)}
    <input type="range" aria-label="Step" min="0" max=${last} value=${at}
      onInput=${(event) => go(Number(event.target.value))} />
    ${control("forward", "Next step", at + 1)}${control("last", "Last step", last)}
  </div>`;
  const unopened = replay.unopened.map((seat) => game.people[seat].name);
  return html`<main>
      <${Felt} ...${{ game, middle, prompt }} board=${step.board} near=${Math.max(viewer, 0)}
        view=${{ exchange, isOpen, turn: exchange[0].seat }} />
    </main>
    <aside class="talk" aria-label="The record">
      <section class="summary">
        <p><b>${replay.result}</b></p>
        <${Verdict} findings=${replay} />
        <${Warnings} warnings=${replay.warnings} />
        ${steps.map(
          (found, index) =>
            found.kind === "cheat" &&
            html`<button onClick=${() => go(index)}>Go to ${names[found.seat]}'s move</button>`,
        )}
        <label class="field">
          <span>Show</span>
          <select onChange=${(event) => setViewer(Number(event.target.value))}>
            <option value=${ALL_HANDS}>all hands</option>
            ${steps[0].board.names.map((name, seat) => html`<option value=${seat}>what ${name} saw</option>`)}
          </select>
        </label>
        ${
          unopened.length > 0 &&
          html`<small>The record has only the cards of ${listed(unopened)} that were shown in play.</small>`
        }
      </section>
      <section class="proved">
        <h2>Step ${at + 1} of ${steps.length}: what was proved</h2>
        <div class="scroller" role="group" aria-label="What was proved" tabindex="0">
          ${step.proved.map((line) => html`<p><${Sentence} text=${line} /></p>`)}
          ${!step.proved.length && html`<p>This step says nothing of hidden cards, so its signature is enough.</p>`}
        </div>
      </section>
      <${Review} ...${{ steps, at, viewer }} />
      <section class="log"><h2>Moves <small>← and → step through them</small></h2>
        <${Moves} steps=${steps} at=${at} go=${go} /></section>
    </aside>`;
}

// `children` go in the bar.
export function Replay({ replay, start = 0, onStep = () => {}, children }) {
  const [open, setOpen] = useState(null);
  const { game } = replay;
  const onClose = () => setOpen(null);
  const title = game ? `${game.rules.title} replay` : "A damaged record";
  useEffect(() => {
    document.title = `${title} · p2pfish`;
  }, [title]);
  const isGood = isSound(replay.verdict);
  return html`<div class="game replay">
    <header class="bar">
      <${Title} kind="brand">${title}<//>
      <nav aria-label="Replay">
        ${
          game &&
          html`<${Tool} icon=${isGood ? "shield" : "warning"} kind=${isGood ? "badge" : "doubtful"}
          label="Audit" onClick=${() => setOpen("audit")} />`
        }
        ${game && html`<${Tool} icon="book" label="Rules" onClick=${() => setOpen("rules")} />`}
        ${children}
      </nav>
    </header>
    ${
      replay.steps?.length
        ? html`<${Steps} ...${{ replay, start, onStep }} />`
        : html`<main class="notice-page"><div class="panel"><${Verdict} findings=${replay} />
          <${Warnings} warnings=${replay.warnings} /><p>There are no moves to show.</p></div></main>`
    }
    ${open === "rules" && html`<${Rules} rules=${game.rules} onClose=${onClose} />`}
    ${
      open === "audit" &&
      html`<${Dialog} title=${`Verdict: ${replay.verdict}`} onClose=${onClose}>
      <${Verdict} findings=${replay} />
      <${Placings} placings=${replay.placings} />
      <${Checks} checks=${replay.checks} />
      ${game.words.length > 0 && html`<h3>Table words</h3><p><${TableWords} words=${game.words} /></p>`}
      <${Players} game=${game} />
    <//>`
    }
  </div>`;
}
