// @ts-check
// The latest error, or a line of news or chat that came while the page was open.

import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { apart, t } from "../words/labels.js";

/** @import { LineJson } from "../contract.js" */

const SHOWN_MS = 6000;

/**
 * It goes with the `screen` that it came on.
 * @param {{ error: { text: string } | null, lines?: LineJson[], isSeen: (line: LineJson) => unknown, screen: string }} props
 */
export function Toast({ error, lines, isSeen, screen }) {
  const [shown, show] = useState(/** @type {{ text: string } | null} */ (null));
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const line = lines?.[lines.length - 1];
  const heard = useRef(/** @type {number | null} */ (null));
  useLayoutEffect(() => show(null), [screen]);
  useLayoutEffect(() => show(error), [error]);
  useLayoutEffect(() => {
    if (line && heard.current !== null && line.number > heard.current && !isSeen(line))
      show({ text: line.name ? `${apart(line.name)}: ${apart(line.text)}` : line.text });
    heard.current = lines ? Math.max(heard.current ?? 0, line?.number ?? 0) : null;
  }, [line?.number, Boolean(lines)]);
  useLayoutEffect(() => {
    // As a popover it shows above an open dialogue too.
    box.current?.togglePopover?.(false);
    if (!shown) return;
    box.current?.togglePopover?.(true);
    const timer = setTimeout(() => show(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return html`<div class="toast" ref=${box} popover="manual" role="alert" aria-label=${t("Message")}>${shown?.text}</div>`;
}
