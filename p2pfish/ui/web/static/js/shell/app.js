// @ts-check
// What the owner's page and a phone's have in common, around whichever screen shows.

import { html, useLayoutEffect, useState } from "../../vendor/preact-htm.js";
import { setDeck } from "../cards/deck.js";
import { Lobby } from "../lobby/lobby.js";
import { Table } from "../table/table.js";
import { Title, useTheme } from "../widgets.js";
import { t } from "../words/labels.js";
import { useAnnouncer } from "./announcer.js";
import { useCall } from "./chime.js";
import { guardAgainstSecondClicks } from "./second_click.js";
import { Toast } from "./toast.js";

/**
 * @import { LineJson } from "../contract.js"
 * @import { View } from "../../vendor/preact-htm.js"
 * @import { Connection } from "../link/connection.js"
 */

/** @param {{ text: string, isWaiting?: boolean, children?: View }} props */
export function Notice({ text, isWaiting, children }) {
  return html`<main class="notice-page">
    <div class="panel">
      <${Title} kind="brand">p2pfish<//>
      <p class="searching" role="status">${isWaiting && html`<span class="radar" />`}${text}</p>
      ${children}
    </div>
  </main>`;
}

/** @param {{ client: Connection }} props */
export function AtTable({ client }) {
  const { state, send } = client;
  const seat = state?.seat;
  const [read, setRead] = useState(0); // the number of the game whose result has been put away
  const isReady =
    seat?.end && seat.evening.is_ready && seat.evening.has_next_game && !client.playback.isBehind;
  useLayoutEffect(() => {
    if (isReady) setRead(seat.number);
  });
  if (!seat) return html`<${Notice} text=${t("Connecting…")} isWaiting />`;
  if (seat.lobby && (seat.phase === "lobby" || (seat.end && read === seat.number && !client.farewell)))
    return html`<${Lobby} seat=${seat} lobby=${seat.lobby} look=${state.look} client=${client} />`;
  if (seat.phase !== "connecting")
    return html`<${Table} key=${seat.number} seat=${seat} look=${state.look} client=${client}
      onBack=${() => setRead(seat.number)} />`;
  return html`<${Notice} text=${seat.lines[seat.lines.length - 1]?.text ?? t("Finding the table…")} isWaiting>
    ${!seat.owner && html`<button onClick=${() => send({ move: "quit" })}>${t("Cancel")}</button>`}
  <//>`;
}

/**
 * `whenDown` is what to say without a connection, or empty if the screen itself says it.
 * @param {{ client: Connection, whenDown: string, hasOwnTitle: boolean, children: View }} props
 */
export function App({ client, whenDown, hasOwnTitle, children }) {
  const { look, seat } = client.state ?? {};
  const call = useCall(seat, client.playback.isBehind, look?.sound);
  useAnnouncer(client);
  useTheme(look?.theme ?? "auto");
  setDeck(seat?.game ?? client.state?.lesson?.seat.game);
  document.documentElement.classList.toggle(
    "signs",
    Boolean(look?.signs && seat && !(seat.game ?? seat.lobby)?.rules.teams),
  );
  useLayoutEffect(guardAgainstSecondClicks, []);
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("large-cards", Boolean(look?.large_cards));
    if (call || !hasOwnTitle)
      document.title = [call, seat?.game?.rules.title, "p2pfish"].filter(Boolean).join(" · ");
  });
  /** @param {LineJson} line */
  const isSeen = (line) =>
    seat?.phase === "connecting" ||
    line.name === seat?.name ||
    (line.name && document.querySelector(".chat form")) ||
    (!line.name && seat?.status?.paused.includes(line.text)) ||
    (line.returned && document.querySelector(".declare .banner"));
  const screen = [location.hash.split("/")[0], seat?.number, seat?.phase, Boolean(seat?.end)].join();
  return html`${children}
    ${
      client.isDown && !client.farewell && whenDown && html`<p class="link-down" role="alert">${whenDown}</p>`
    }
    <${Toast} error=${client.error} lines=${seat?.lines} isSeen=${isSeen} screen=${screen} />`;
}
