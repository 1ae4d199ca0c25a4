// @ts-check
// What a small child should not tap by accident comes out only after a long press.

import { html, useEffect, useState } from "../../vendor/preact-htm.js";
import { classes, Icon } from "../widgets.js";
import { t } from "../words/labels.js";
import { hasSigns } from "./badges.js";

/** @import { View } from "../../vendor/preact-htm.js" */

const PRESS_MS = 1200; // as in children.css
const OPEN_MS = 20000;

/** @param {{ children: View }} props */
export function GrownUps({ children }) {
  const [stage, setStage] = useState(/** @type {"shut" | "pressed" | "ready" | "open"} */ ("shut"));
  useEffect(() => {
    if (stage === "shut" || stage === "ready") return;
    const timer = setTimeout(
      () => setStage(stage === "open" ? "shut" : "ready"),
      stage === "open" ? OPEN_MS : PRESS_MS,
    );
    return () => clearTimeout(timer);
  }, [stage]);
  if (!hasSigns() || stage === "open") return children;
  // It opens a moment after the finger lifts, or that would press whatever appears under it.
  const lift = () => (stage === "ready" ? setTimeout(() => setStage("open"), 100) : setStage("shut"));
  const label = t("For grown-ups: press and hold");
  return html`<button class=${classes("tool grown-ups", stage)} aria-label=${label} title=${label} data-repeats
    onPointerDown=${() => setStage("pressed")} onPointerUp=${lift} onPointerCancel=${() => setStage("shut")}
    onPointerLeave=${() => stage === "pressed" && setStage("shut")}
    onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}
    onClick=${(/** @type {MouseEvent} */ { detail }) => detail || setStage("open")}><${Icon} name="lock" /></button>`;
}
