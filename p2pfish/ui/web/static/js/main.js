// Which screen shows. All that matters is in the Python process, so this page can be reloaded at any time.
import { html, render, useEffect, useLayoutEffect, useState } from "../vendor/preact-htm.js";
import { Toast, useTurnAlert } from "./alerts.js";
import { Claim } from "./claim.js";
import { Connection, base } from "./link/connection.js";
import { Home } from "./home.js";
import { Lobby } from "./lobby.js";
import { Opened } from "./records/opened.js";
import { Back } from "./records/rulings.js";
import { Replay } from "./replay.js";
import { Table } from "./table/table.js";
import { Title, useTheme } from "./widgets.js";

function Notice({ text, isWaiting, children }) {
  return html`<main class="notice-page">
    <div class="panel">
      <${Title} kind="brand">p2pfish<//>
      <p class="searching" role="status">${isWaiting && html`<span class="radar" />`}${text}</p>
      ${children}
    </div>
  </main>`;
}

function StoredReplay({ record, start }) {
  const [loaded, setLoaded] = useState(null);
  useEffect(() => {
    fetch(`${base}/records/${encodeURIComponent(record)}/replay`)
      .then(async (reply) => (reply.ok ? { replay: await reply.json() } : { error: await reply.text() }))
      .then(setLoaded, () => setLoaded({ error: "There is no connection to p2pfish." }));
  }, []);
  const serial = /^opened-(\d+)-/.exec(record)?.[1];
  const back = html`<${Back} href=${serial ? `#rulings/${serial}` : "#"} />`;
  if (!loaded?.replay)
    return html`<${Notice} text=${loaded?.error ?? "Checking the record…"} isWaiting=${!loaded}>${back}<//>`;
  const keepPlace = (step) => history.replaceState(null, "", `#replay/${record}/${step}`);
  return html`<${Replay} replay=${loaded.replay} start=${start} onStep=${keepPlace}>${back}<//>`;
}

function screenOf(client, [route, record, step]) {
  const { state, send } = client;
  const seat = state?.seat;
  if (client.farewell && !seat?.end) return html`<${Notice} text=${client.farewell} />`;
  if (client.claim) return html`<${Claim} claim=${client.claim} client=${client} />`;
  if (!state) return html`<${Notice} text="Connecting…" isWaiting />`;
  if (route === "replay" && !seat?.owner)
    return html`<${StoredReplay} key=${record} record=${record} start=${Math.max(parseInt(step) || 0, 0)} />`;
  if (route === "rulings" && !seat) return html`<${Opened} key=${record} serial=${record} Notice=${Notice} />`;
  if (!seat)
    return html`<${Home} home=${state.home} look=${state.look} client=${client} isHosting=${route === "host"} />`;
  if (seat.phase === "lobby") return html`<${Lobby} seat=${seat} send=${send} />`;
  if (seat.phase !== "connecting")
    return html`<${Table} key=${seat.number} seat=${seat} look=${state.look} client=${client} />`;
  return html`<${Notice} text=${seat.lines[seat.lines.length - 1]?.text ?? "Finding the table…"} isWaiting>
    ${!seat.owner && html`<button onClick=${() => send({ move: "quit" })}>Cancel</button>`}
  <//>`;
}

function App({ client }) {
  const { look, seat } = client.state ?? {};
  if (seat && location.hash === "#host") history.replaceState(null, "", base);
  const route = location.hash.slice(1).split("/");
  const call = useTurnAlert(seat, client.playback.isBehind, look?.sound);
  useTheme(look?.theme ?? "auto");
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("large-cards", Boolean(look?.large_cards));
    if (call || (route[0] !== "replay" && (seat || route[0] !== "rulings")))
      document.title = [call, seat?.game?.rules.title, "p2pfish"].filter(Boolean).join(" · ");
  });
  const isSeen = (line) =>
    seat.phase === "connecting" || line.name === seat.name || (line.name && document.querySelector(".chat"));
  const whose = seat?.owner ? `${seat.owner}'s computer` : "p2pfish on this computer";
  return html`${screenOf(client, route)}
    ${
      client.isDown &&
      !client.farewell &&
      html`<p class="link-down" role="alert">No connection to ${whose}. Trying again…</p>`
    }
    <${Toast} error=${client.error} lines=${seat?.lines} isSeen=${isSeen} />`;
}

const client = new Connection(draw);

function draw() {
  render(html`<${App} client=${client} />`, document.getElementById("app"));
}

addEventListener("hashchange", draw);
draw();
client.open();
