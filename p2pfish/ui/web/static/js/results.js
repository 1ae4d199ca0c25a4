// Scores and verdicts, at the end of a game and in its replay.
import { html } from "../vendor/preact-htm.js";
import { Icon, classes, listed } from "./widgets.js";

export const isSound = (verdict) => verdict === "opened" || verdict === "proved";

export function Verdict({ findings }) {
  return html`<p class=${`verdict ${findings.verdict}`}>
    <${Icon} name=${isSound(findings.verdict) ? "shield" : "warning"} /><span>${[...(findings.reasons ?? []), findings.verdict_words].join(" ")}</span>
  </p>`;
}

export function Standings({ standings, game }) {
  const ofTeam = (teamName, team) => {
    const members = standings.filter((_, seat) => game.teams[seat] === team);
    return { ...members[0], name: `${teamName}: ${listed(members.map((member) => member.name))}` };
  };
  const rows = game.teams ? game.rules.team_names.map(ofTeam) : [...standings];
  return html`<ol class="standings">
    ${rows
      .sort((one, other) => other.has_won - one.has_won || other.score - one.score)
      .map(
        (row) => html`<li class=${classes(row.has_won && "won")}>
          ${row.has_won && html`<${Icon} name="crown" />`}<span>${row.name}${row.fate && ` (${row.fate})`}</span>
            <b>${row.score}</b>
        </li>`,
      )}
  </ol>`;
}
