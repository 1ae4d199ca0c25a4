// The start of the file that `p2pfish audit --html` writes. web/report.py joins its modules into one script.
import { html, render, useState } from "../vendor/preact-htm.js";
import { Replay } from "./replay.js";
import { useTheme } from "./widgets.js";

const replays = JSON.parse(document.getElementById("replays").textContent);

function Report() {
  const [shown, show] = useState(0);
  useTheme("auto");
  return html`<${Replay} key=${shown} replay=${replays[shown]}>
    ${
      replays.length > 1 &&
      html`<select aria-label="Record" onChange=${(event) => show(Number(event.target.value))}>
      ${replays.map(
        (replay, index) => html`<option value=${index} selected=${index === shown}>${replay.file}</option>`,
      )}
    </select>`
    }
  <//>`;
}

render(html`<${Report} />`, document.getElementById("app"));
