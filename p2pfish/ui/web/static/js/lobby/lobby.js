// @ts-check
// A table before each game.

import { html, useState } from "../../vendor/preact-htm.js";
import { BadgePicker, hasSigns } from "../children/badges.js";
import { GrownUps } from "../children/grown_ups.js";
import { Hostless } from "../evening/hostless.js";
import { Standings } from "../evening/standings.js";
import { LevelChoice } from "../home/house_rules.js";
import { DoorCode } from "../phones/codes.js";
import { RoomLink } from "../room/link.js";
import { Settings } from "../settings/settings.js";
import { LobbyFairPlay, OpenWifi, Rules } from "../shell/about.js";
import { Chat } from "../table/talk.js";
import { Icon, Title, Tool } from "../widgets.js";
import { listed, rich, t, tn } from "../words/labels.js";
import { rulesWords } from "../words/nouns.js";
import { OtherAddresses } from "./addresses.js";
import { ChangeGame } from "./change.js";
import { Door } from "./door.js";
import { Held, Onlookers, Seated } from "./seats.js";

/**
 * @import { LobbyJson, LookJson, PageRequest, TableOpened } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 * @import { Owner } from "../phones/codes.js"
 * @import { InLobby } from "./seats.js"
 */

/** @param {Owner & { invitation: TableOpened }} props */
function HowToJoin({ invitation, seat, send }) {
  const [address] = invitation.addresses;
  const code = invitation.code ? ` --code ${invitation.code}` : "";
  return html`<section class="panel">
    <h2>${t("Invite the others")}</h2>
    ${invitation.code && html`<p>${t("The table is private. Read out its code:")}</p><p class="code">${invitation.code}</p>`}
    <p>${rich("On this network they start p2pfish, and pick {table}. If it doesn't show, they join by address, in the page or with:", { table: html`<b><bdi>${invitation.name}</bdi></b>` })}</p>
    <p><code class="link">p2pfish join ${address[0] === "[" ? `"${address}"` : address}${code}</code></p>
    <${OtherAddresses} addresses=${seat.addresses} send=${send} />
  </section>`;
}

/** @param {LobbyJson} lobby */
const presentIn = (lobby) => lobby.people.filter((person) => !lobby.away.includes(person.name));

/** @param {LobbyJson} lobby */
const absentFrom = (lobby) => lobby.rules.seats - presentIn(lobby).length;

/** @param {LobbyJson} lobby */
function startLabel(lobby) {
  const [absent, present] = [absentFrom(lobby), presentIn(lobby).length];
  if (!absent) return t("Deal the cards");
  if (lobby.rules.teams) return tn("Start with {count} more bot", "Start with {count} more bots", absent);
  return present > 1 ? t("Start with these {count}", { count: present }) : null;
}

/** @param {LobbyJson} lobby @param {string | null} me @param {boolean} isHost */
export function awaited(lobby, me, isHost) {
  if (lobby.is_playing) return t("A game is being played.");
  if (absentFrom(lobby))
    return tn("Waiting for {count} more player…", "Waiting for {count} more players…", absentFrom(lobby));
  const unready = lobby.people.filter(
    ({ name, kind }) => lobby.played && kind !== "bot" && name !== me && !lobby.ready.includes(name),
  );
  if (unready.length)
    return t("Waiting for {names} to be ready…", { names: listed(unready.map(({ name }) => name)) });
  if (isHost) return t("Everybody is here.");
  return lobby.played
    ? t("The others are ready.")
    : t("Waiting for {name} to deal…", { name: lobby.people[0].name });
}

/** @param {LobbyJson} lobby */
export const gameWords = ({ rules, clock, allows_hints: allowsHints }) =>
  [
    rulesWords(rules),
    clock && t("Each move has {seconds} s.", { seconds: clock }),
    allowsHints && t("Everybody may use hints and a notebook."),
  ]
    .filter(Boolean)
    .join(" ");

/** @param {InLobby & { onChange: () => void }} props */
function Seats({ seat, lobby, send, onChange }) {
  const { is_host: isHost, is_ready: isReady, hostless, only_watches: onlyWatches } = seat.evening;
  const ownHeld = seat.phones?.guests.filter((phone) => !phone.name) ?? [];
  const othersHeld = lobby.held.filter((runner) => !seat.phones || runner !== seat.name);
  const start = isHost && !lobby.is_playing && startLabel(lobby);
  const hasBots =
    lobby.people.some(({ kind }) => kind === "bot") || (lobby.rules.teams && absentFrom(lobby) > 0);
  /** @param {string} label @param {PageRequest} request @param {string} [icon] */
  const button = (label, request, icon) =>
    html`<button onClick=${() => send(request)}>${icon && html`<${Icon} name=${icon} />`}${label}</button>`;
  const addPhones =
    seat.phones?.are_allowed && !seat.phones.door && button(t("Add phones"), { move: "phones" }, "phone");
  const play = hasSigns() && html`<${Icon} name="play" />`;
  const onwards =
    !hostless &&
    html`<div class="actions">
      <p class="muted" role="status">${awaited(lobby, seat.name, isHost)}</p>
      ${start && html`<button class="primary go" onClick=${() => send({ move: "deal" })}>${play}${start}</button>`}
      ${
        !isHost &&
        !onlyWatches &&
        (lobby.played > 0 || !isReady) &&
        html`<button class=${isReady ? "" : "primary go"} onClick=${() => send({ move: "ready", ready: !isReady })}>
          ${!isReady && play}${isReady ? t("Not yet") : t("I'm ready")}</button>`
      }
    </div>`;
  return html`<section class="panel lobby">
    <${Title}>${lobby.table}<//>
    <p class="muted">${gameWords(lobby)} ${!lobby.allows_guests && t("No guests, and no bots but the host's.")}</p>
    ${seat.warnings.map(
      (warning) => html`<p class="banner" role="alert"><${Icon} name="warning" /><span>${warning}</span></p>`,
    )}
    <${Hostless} seat=${seat} send=${send} />
    ${seat.door && html`<${Door} door=${seat.door} send=${send} />`}
    <${BadgePicker} ...${{ seat, lobby, send }} />
    ${hasSigns() && onwards}
    <ul class="roster" aria-label=${t("Seats")}>
      ${lobby.people.map((person) => html`<${Seated} key=${person.name} ...${{ person, seat, lobby, send }} />`)}
      ${ownHeld.map((phone) => html`<${Held} key=${phone.number} ...${{ phone, seat, send }} />`)}
      ${othersHeld.map((runner) => html`<${Held} runner=${runner} />`)}
      ${
        lobby.free > 0 &&
        html`<li key="free" class="free">
          <span class="avatar empty">${lobby.free}</span>
          <span class="names muted">${tn("free seat", "free seats", lobby.free)}</span>
          <span class="actions">${isHost && button(t("Add a bot"), { move: "add-bot" }, "bot")}${addPhones}</span>
        </li>`
      }
    </ul>
    <${Onlookers} ...${{ seat, lobby, send }} />
    ${lobby.gone.length > 0 && html`<p class="muted">${t("Gone: {names}.", { names: listed(lobby.gone) })}</p>`}
    ${
      isHost &&
      hasBots &&
      html`<${LevelChoice} value=${lobby.level} onPick=${(/** @type {string} */ level) => send({ move: "level", level })} />`
    }
    ${
      lobby.played > 0 &&
      html`<div class="actions">
        ${isHost && lobby.can_change && html`<button onClick=${onChange}>${t("Change the game…")}</button>`}
        ${isHost && lobby.teams.some((team) => team.length > 0) && button(t("Draw new teams"), { move: "teams" })}
        ${!lobby.free && addPhones}
      </div>`
    }
    ${!hasSigns() && onwards}
  </section>`;
}

/** @param {Omit<InLobby, "send"> & { look: LookJson, client: Connection }} props */
export function Lobby({ seat, lobby, look, client }) {
  const { send } = client;
  const [open, setOpen] = useState("");
  const { invitation, phones, games } = seat;
  const isHost = seat.evening.is_host;
  const onClose = () => setOpen("");
  const expectsGuests = Boolean(phones?.door) || phones?.guests.some((phone) => !phone.name);
  const leave = seat.is_own ? t("Play on the computer") : isHost ? t("Close the table") : t("Leave");
  return html`<div class="room">
    <header class="bar crowded">
      <span class="brand">p2pfish</span>
      <nav aria-label=${t("Table")}><${GrownUps}>
        <${Tool} icon="shield" label=${t("Fair play")} onClick=${() => setOpen("fair")} />
        <${Tool} icon="book" label=${t("Rules")} onClick=${() => setOpen("rules")} />
        <${Tool} icon="sliders" label=${t("Settings")} onClick=${() => setOpen("settings")} />
        <button onClick=${() => send({ move: "quit" })}>${leave}</button>
      <//></nav>
    </header>
    <main class="columns">
      <${Seats} ...${{ seat, lobby, send }} onChange=${() => setOpen("change")} />
      <div class="stack">
        ${seat.evening.standings && html`<div class="panel"><${Standings} seat=${seat} /></div>`}
        ${
          phones?.door &&
          !phones.own?.code &&
          html`<div class="panel"><h2>${t("Sit down with a phone")}</h2><${DoorCode} code=${phones.door} ...${{ seat, send }} /></div>`
        }
        ${phones && (phones.door || phones.own || phones.room || lobby.played > 0) && html`<div class="panel"><${RoomLink} phones=${phones} send=${send} /></div>`}
        ${isHost && lobby.free > 0 && invitation && invitation.port > 0 && html`<${HowToJoin} ...${{ invitation, seat, send }} />`}
        ${
          (lobby.disclosures.length > 0 || expectsGuests) &&
          html`<section class="panel">
            <h2>${t("What guests trust")}</h2>
            ${lobby.disclosures.map((line) => html`<p>${line}</p>`)}
            ${
              !lobby.disclosures.length &&
              html`<p>${t("Your computer runs a guest's seat, and could see and play that hand. Everybody is told so.")}</p>`
            }
            <small><${OpenWifi} /></small>
          </section>`
        }
        <div class="panel talk"><${Chat} seat=${seat} send=${send} /></div>
      </div>
    </main>
    ${open === "fair" && html`<${LobbyFairPlay} lobby=${lobby} onClose=${onClose} />`}
    ${open === "settings" && html`<${Settings} ...${{ look, client, onClose }} />`}
    ${open === "rules" && html`<${Rules} rules=${lobby.rules} onClose=${onClose} />`}
    ${open === "change" && games && html`<${ChangeGame} ...${{ seat, lobby, games, send, onClose }} />`}
  </div>`;
}
