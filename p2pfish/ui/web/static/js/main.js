// Which screen the owner's page shows. All that matters is in the Python process, so this page can be reloaded at any time.
import { html, render, useEffect, useState } from "../vendor/preact-htm.js";
import { Connection, base } from "./link/connection.js";
import { Lesson } from "./coach/lesson.js";
import { Home } from "./home/home.js";
import { Opened } from "./records/opened.js";
import { Back } from "./records/rulings.js";
import { Replay } from "./replay/replay.js";
import { App, AtTable, Notice } from "./shell/app.js";
import { Icon } from "./widgets.js";
import { inLanguage, loadLanguage, t } from "./words/labels.js";

function StoredReplay({ record, me, start }) {
  const [loaded, setLoaded] = useState(null);
  useEffect(() => {
    fetch(inLanguage(`${base}/records/${encodeURIComponent(record)}/replay`))
      .then(async (reply) => (reply.ok ? { replay: await reply.json() } : { error: await reply.text() }))
      .then(setLoaded, () => setLoaded({ error: t("There is no connection to p2pfish.") }));
  }, []);
  const serial = /^opened-(\d+)-/.exec(record)?.[1];
  const back = html`<${Back} href=${serial ? `#rulings/${serial}` : "#"} />`;
  if (!loaded?.replay)
    return html`<${Notice} text=${loaded?.error ?? t("Checking the record…")} isWaiting=${!loaded}>${back}<//>`;
  const save =
    !serial &&
    html`<a class="button tool" href=${`${base}/records/${encodeURIComponent(record)}`} download aria-label=${t("Save the record")}>
      <${Icon} name="save" /><span>${t("Save the record")}</span></a>`;
  const keepPlace = (step) => history.replaceState(null, "", `#replay/${record}/${step}`);
  return html`<${Replay} replay=${loaded.replay} me=${me} start=${start} onStep=${keepPlace}>${save}${back}<//>`;
}

function screenOf(client, [route, record, step]) {
  const { state } = client;
  const seat = state?.seat;
  if (client.farewell && !seat?.end) return html`<${Notice} text=${client.farewell} />`;
  if (state && route === "replay")
    return html`<${StoredReplay} key=${inLanguage(record)} record=${record} me=${seat?.name ?? state.home?.name} start=${Math.max(parseInt(step) || 0, 0)} />`;
  if (state?.lesson) return html`<${Lesson} key=${state.lesson.number} lesson=${state.lesson} client=${client} />`;
  if (!state || seat) return html`<${AtTable} client=${client} />`;
  if (route === "rulings") return html`<${Opened} key=${record} serial=${record} Notice=${Notice} />`;
  return html`<${Home} home=${state.home} look=${state.look} client=${client} isHosting=${route === "host"} />`;
}

const client = new Connection(draw);

function draw() {
  const seat = client.state?.seat;
  if (seat && location.hash === "#host") history.replaceState(null, "", base);
  const route = location.hash.slice(1).split("/");
  const hasOwnTitle = route[0] === "replay" || (!seat && route[0] === "rulings");
  render(
    html`<${App} whenDown=${t("No connection to p2pfish. If it has ended, start it again: this tab comes back, or a new one opens.")} ...${{ client, hasOwnTitle }}>${screenOf(client, route)}<//>`,
    document.getElementById("app"),
  );
}

await loadLanguage("");
addEventListener("hashchange", draw);
draw();
client.open();
