// The start of the file that `p2pfish audit --html` writes. scripts/page.py bundles it as built/report.js.
import { html, render } from "../vendor/preact-htm.js";
import { Back, Rulings } from "./records/rulings.js";
import { Replay } from "./replay/replay.js";
import { guardAgainstSecondClicks } from "./shell/second_click.js";
import { useTheme } from "./widgets.js";

const stored = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");
const rulings = stored("rulings");

function Report() {
  useTheme("auto");
  const shown = rulings ? /^#replay\/(\d+)$/.exec(location.hash)?.[1] : 0;
  const replay = stored(`replay-${shown}`);
  if (!replay) return html`<${Rulings} rulings=${rulings} linkTo=${(number) => `#replay/${number}`} />`;
  return html`<${Replay} key=${shown} replay=${replay}>${rulings && html`<${Back} href="#" />`}<//>`;
}

const draw = () => render(html`<${Report} />`, document.getElementById("app"));

guardAgainstSecondClicks();
addEventListener("hashchange", draw);
draw();
