// @ts-check
// Which screen a phone shows.

import { html, render } from "../../vendor/preact-htm.js";
import { Replay } from "../replay/replay.js";
import { Room } from "../room/room.js";
import { App, AtTable, Notice } from "../shell/app.js";
import { useSettled } from "../widgets.js";
import { loadLanguage, t } from "../words/labels.js";
import { Claim } from "./claim.js";
import { SealedConnection } from "./sealed_connection.js";
import { fetchVerifier } from "./verifier.js";

const GIVE_UP_MS = 15000; // longer than Wi-Fi takes to come back after a sleep

const client = new SealedConnection(draw);
// It is most of the first load, and nobody needs it to sit down.
const courts = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: "/static/css/courts.css",
});
const isInReplay = () => Boolean(client.keepsake) && history.state?.replay === client.keepsake?.file_name;

/** @param {string | null | undefined} owner */
function silence(owner) {
  if (!navigator.onLine)
    return t("This phone is offline. Put it back on the Wi-Fi, and this page comes back by itself.");
  const cause = owner
    ? t("The table seems to have closed: there is no connection to {owner}'s computer.", { owner })
    : t("The table seems to have closed: there is no connection to its computer.");
  const advice = t(
    "For a new table, scan its code. If the game is still on, check the Wi-Fi, and this page comes back by itself.",
  );
  return `${cause} ${advice}`;
}

function screen() {
  const { state, farewell, keepsake } = client;
  if (keepsake && isInReplay())
    return html`<${Replay} replay=${keepsake.replay} me=${state?.seat?.name}><button onClick=${() => history.back()}>${t("Back")}</button><//>`;
  if (farewell && !state?.seat?.end)
    return html`<${Notice} text=${farewell}>
      ${client.canSitAgain && html`<button class="primary" onClick=${() => client.sitAgain()}>${t("Come back in")}</button>`}
    <//>`;
  if (state?.claim) return html`<${Claim} claim=${state.claim} client=${client} />`;
  if (state?.room && state.seat)
    return html`<${Room} seat=${state.seat} room=${state.room} client=${client} />`;
  return html`<${AtTable} client=${client} />`;
}

function Phone() {
  const { seat, claim } = client.state ?? {};
  const owner = seat?.owner ?? claim?.owner;
  const isDown = client.isDown && !client.farewell;
  const isSilent = useSettled(isDown, isDown ? GIVE_UP_MS : 0) && isDown;
  const trying = owner
    ? t("No connection to {owner}'s computer. Trying again…", { owner })
    : t("No connection to the computer. Trying again…");
  // A result stays on the screen, since its replay and record need no connection.
  const shown = isSilent && !seat?.end ? html`<${Notice} text=${silence(owner)} isWaiting />` : screen();
  const whenDown = isSilent ? seat?.end && t("The table seems to have closed.") : trying;
  return html`<${App} client=${client} whenDown=${whenDown} hasOwnTitle=${isInReplay()}>${shown}<//>`;
}

function draw() {
  const app = document.getElementById("app"); // which is gone if the browser is too old
  if (app) render(html`<${Phone} />`, app);
  const { game, lobby } = client.state?.seat ?? {};
  if ([game, lobby].some((of) => of?.style.faces === "cards") && !courts.isConnected)
    document.head.append(courts);
  if (game && !client.state?.room && !client.isDown) fetchVerifier(draw);
}

await loadLanguage(client.chosenLanguage);
addEventListener("popstate", draw);
addEventListener("hashchange", () => location.reload()); // another link, opened in this tab
draw();
client.open();
