// @ts-check
// A record, step by step. The page, a phone and the self-contained report all use it.

import { html, useEffect, useState } from "../../vendor/preact-htm.js";
import { setDeck } from "../cards/deck.js";
import { Warnings } from "../records/rulings.js";
import { Checks, Players, Rules, TableWords } from "../shell/about.js";
import { isSound, Placings, Verdict } from "../table/results.js";
import { Dialog, Title, Tool } from "../widgets.js";
import { t } from "../words/labels.js";
import { verdictLine } from "../words/nouns.js";
import { Steps } from "./steps.js";

/**
 * @import { View } from "../../vendor/preact-htm.js"
 * @import { ReplayJson } from "../contract.js"
 */

/**
 * `children` go in the bar.
 * @param {{ replay: ReplayJson, me?: string, start?: number, onStep?: (step: number) => void, children?: View }} props
 */
export function Replay({ replay, me = "", start = 0, onStep = () => {}, children }) {
  const [open, setOpen] = useState("");
  const [showsSummary, showSummary] = useState(start === 0);
  const { game } = replay;
  setDeck(game);
  /** @param {number} step */
  const leaveSummary = (step) => {
    showSummary(false);
    onStep(step);
  };
  const onClose = () => setOpen("");
  const title = game ? t("{game} replay", { game: game.rules.title }) : t("A damaged record");
  useEffect(() => {
    document.title = `${title} · p2pfish`;
  }, [title]);
  const isGood = isSound(replay.verdict);
  return html`<div class="game replay">
    <header class="bar crowded">
      <${Title} kind="brand">${title}<//>
      <nav aria-label=${t("Replay")}>
        ${
          game &&
          html`<${Tool} icon=${isGood ? "shield" : "warning"} kind=${isGood ? "badge" : "doubtful"}
          label=${t("Audit")} onClick=${() => setOpen("audit")} />`
        }
        ${replay.steps?.length > 0 && html`<${Tool} icon="chart" label=${t("Summary")} onClick=${() => showSummary(true)} />`}
        ${game && html`<${Tool} icon="book" label=${t("Rules")} onClick=${() => setOpen("rules")} />`}
        ${children}
      </nav>
    </header>
    ${
      replay.steps?.length
        ? html`<${Steps} ...${{ replay, me, start, showsSummary }} onStep=${leaveSummary} />`
        : html`<main class="notice-page"><div class="panel"><${Verdict} findings=${replay} />
          <${Warnings} warnings=${replay.warnings} /><p>${t("There are no moves to show.")}</p></div></main>`
    }
    ${open === "rules" && game && html`<${Rules} rules=${game.rules} onClose=${onClose} />`}
    ${
      open === "audit" &&
      game &&
      html`<${Dialog} title=${verdictLine(replay.verdict)} onClose=${onClose}>
      <${Verdict} findings=${replay} />
      <${Placings} placings=${replay.placings} />
      <${Checks} checks=${replay.checks} />
      ${game.words.length > 0 && html`<h3>${t("Table words")}</h3><p><${TableWords} words=${game.words} /></p>`}
      <${Players} game=${game} />
    <//>`
    }
  </div>`;
}
