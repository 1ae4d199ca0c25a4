// @ts-check
// Learn Fish: a task above the real table.

import { html, useState } from "../../vendor/preact-htm.js";
import { Rules } from "../shell/about.js";
import { Declare, useDeclaration } from "../table/declare.js";
import { Playing } from "../table/playing.js";
import { classes, Sentence, Title, Tool } from "../widgets.js";
import { apart, t } from "../words/labels.js";
import { NotebookDialog } from "./notebook.js";

/**
 * @import { LessonJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 */

/** @param {{ lesson: LessonJson, client: Connection }} props */
export function Lesson({ lesson, client }) {
  const [open, setOpen] = useState("");
  const { number, count, seat } = lesson;
  const { board, isBehind } = client.playback;
  const declaration = useDeclaration(seat, board?.declared ?? {}, open === "declare", () =>
    setOpen("declare"),
  );
  const onClose = () => setOpen("");
  /** @param {number | null} next */
  const learn = (next) => {
    declaration.setDraft(null);
    client.send({ move: "learn", lesson: next });
  };
  const outcome = !isBehind && lesson.outcome;
  const onwards = number + 1 < count ? t("Next lesson") : t("Finish");
  return html`<div class="game lesson">
    <header class="bar">
      <${Title} kind="brand">${t("Learn Fish")}<//>
      <nav aria-label=${t("Lesson")}>
        <${Tool} icon="notes" label=${t("Notebook")} onClick=${() => setOpen("notebook")} />
        <${Tool} icon="book" label=${t("Rules")} onClick=${() => setOpen("rules")} />
        <${Tool} icon="close" label=${t("Leave the lessons")} onClick=${() => learn(null)} />
      </nav>
    </header>
    <main>
      <div class=${classes("task", outcome)}>
        <p role="status">
          <b>${outcome ? (outcome === "right" ? t("Right.") : t("Not quite.")) : `${apart(`${number + 1}/${count}`)} ${lesson.title}.`} </b>
          ${(outcome || !lesson.outcome) && html`<${Sentence} text=${lesson.text} />`}
        </p>
        ${outcome === "right" && html`<button class="primary" onClick=${() => learn(number + 1)}>${onwards}</button>`}
        ${outcome === "wrong" && html`<button class="primary" onClick=${() => learn(number)}>${t("Try again")}</button>`}
      </div>
      ${board && html`<${Playing} ...${{ seat, board, client }} onDeclare=${() => setOpen("declare")} />`}
    </main>
    ${open === "rules" && html`<${Rules} rules=${seat.game?.rules} onClose=${onClose} />`}
    ${open === "notebook" && html`<${NotebookDialog} game=${seat.game} ...${{ board, onClose }} notebook=${seat.coach?.notebook} owner=${seat.you} />`}
    ${open === "declare" && html`<${Declare} ...${{ seat, board, client, onClose }} ...${declaration} />`}
  </div>`;
}
