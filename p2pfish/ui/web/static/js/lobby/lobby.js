// @ts-check
// A table before each game.
import { html, useState } from "../../vendor/preact-htm.js";
import { LobbyFairPlay, OpenWifi, Rules } from "../about.js";
import { Hostless } from "../evening/hostless.js";
import { Standings } from "../evening/standings.js";
import { LevelChoice } from "../home/house_rules.js";
import { DoorCode } from "../phones/codes.js";
import { RoomLink } from "../room/link.js";
import { Chat } from "../table/talk.js";
import { classes, counted, Icon, listed, Title, Tool } from "../widgets.js";
import { OtherAddresses } from "./addresses.js";
import { ChangeGame } from "./change.js";
import { Door } from "./door.js";
import { Held, Onlookers, Seated } from "./seats.js";

/**
 * @import { LobbyJson, PageRequest, TableOpened } from "../contract.js"
 * @import { Owner } from "../phones/codes.js"
 * @import { InLobby } from "./seats.js"
 */

/** @param {Owner & { invitation: TableOpened }} props */
function HowToJoin({ invitation, seat, send }) {
  const [address] = invitation.addresses;
  const code = invitation.code ? ` --code ${invitation.code}` : "";
  return html`<section class="panel">
    <h2>Invite the others</h2>
    ${invitation.code && html`<p>The table is private. Read out its code:</p><p class="code">${invitation.code}</p>`}
    <p>On this network they start p2pfish, and pick <b>${invitation.name}</b>. If it doesn't show, they join by address, in the page or with:</p>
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
  if (!absent) return "Deal the cards";
  if (lobby.rules.team_names) return `Start with ${counted(absent, "more bot")}`;
  return present > 1 ? `Start with these ${present}` : null;
}

/** @param {LobbyJson} lobby @param {string | null} me @param {boolean} isHost */
export function awaited(lobby, me, isHost) {
  if (lobby.is_playing) return "A game is being played.";
  if (absentFrom(lobby)) return `Waiting for ${counted(absentFrom(lobby), "more player")}…`;
  const unready = lobby.people.filter(
    ({ name, kind }) => lobby.played && kind !== "bot" && name !== me && !lobby.ready.includes(name),
  );
  if (unready.length) return `Waiting for ${listed(unready.map(({ name }) => name))} to be ready…`;
  if (isHost) return "Everybody is here.";
  return lobby.played ? "The others are ready." : `Waiting for ${lobby.people[0].name} to deal…`;
}

/** @param {LobbyJson} lobby */
export const gameWords = ({ rules, clock, allows_hints: allowsHints }) =>
  `${rules.title} for ${rules.seats}${rules.house_rules.length ? `: ${rules.house_rules.join("; ")}` : ", standard rules"}.` +
  (clock ? ` Each move has ${clock} s.` : "") +
  (allowsHints ? " Everybody may use hints and a notebook." : "");

/** @param {InLobby & { onChange: () => void }} props */
function Seats({ seat, lobby, send, onChange }) {
  const { is_host: isHost, is_ready: isReady, hostless, only_watches: onlyWatches } = seat.evening;
  const ownHeld = seat.phones?.guests.filter((phone) => !phone.name) ?? [];
  const othersHeld = lobby.held.filter((runner) => !seat.phones || runner !== seat.name);
  const start = isHost && !lobby.is_playing && startLabel(lobby);
  const hasBots =
    lobby.people.some(({ kind }) => kind === "bot") || (lobby.rules.team_names && absentFrom(lobby) > 0);
  /** @param {string} label @param {PageRequest} request @param {string} [icon] */
  const button = (label, request, icon) =>
    html`<button onClick=${() => send(request)}>${icon && html`<${Icon} name=${icon} />`}${label}</button>`;
  const addPhones =
    seat.phones?.are_allowed && !seat.phones.door && button("Add phones", { move: "phones" }, "phone");
  return html`<section class="panel lobby">
    <${Title}>${lobby.table}<//>
    <p class="muted">${gameWords(lobby)} ${!lobby.allows_guests && "No guests, and no bots but the host's."}</p>
    ${seat.warnings.map(
      (warning) => html`<p class="banner" role="alert"><${Icon} name="warning" /><span>${warning}</span></p>`,
    )}
    <${Hostless} seat=${seat} send=${send} />
    ${seat.door && html`<${Door} door=${seat.door} send=${send} />`}
    <ul class="roster" aria-label="Seats">
      ${lobby.people.map((person) => html`<${Seated} key=${person.name} ...${{ person, seat, lobby, send }} />`)}
      ${ownHeld.map((phone) => html`<${Held} key=${phone.number} ...${{ phone, seat, send }} />`)}
      ${othersHeld.map((runner) => html`<${Held} runner=${runner} />`)}
      ${
        lobby.free > 0 &&
        html`<li key="free" class="free">
          <span class="avatar empty">${lobby.free}</span>
          <span class="names muted">${lobby.free === 1 ? "free seat" : "free seats"}</span>
          <span class="actions">${isHost && button("Add a bot", { move: "add-bot" }, "bot")}${addPhones}</span>
        </li>`
      }
    </ul>
    <${Onlookers} ...${{ seat, lobby, send }} />
    ${lobby.gone.length > 0 && html`<p class="muted">Gone: ${listed(lobby.gone)}.</p>`}
    ${
      isHost &&
      hasBots &&
      html`<${LevelChoice} value=${lobby.level} onPick=${(/** @type {string} */ level) => send({ move: "level", level })} />`
    }
    ${
      lobby.played > 0 &&
      html`<div class="actions">
        ${isHost && lobby.can_change && html`<button onClick=${onChange}>Change the game…</button>`}
        ${isHost && lobby.teams.some((team) => team.length > 0) && button("Draw new teams", { move: "teams" })}
        ${!lobby.free && addPhones}
      </div>`
    }
    ${
      !hostless &&
      html`<div class="actions">
        <p class="muted" role="status">${awaited(lobby, seat.name, isHost)}</p>
        ${start && html`<button class="primary" onClick=${() => send({ move: "deal" })}>${start}</button>`}
        ${
          !isHost &&
          !onlyWatches &&
          (lobby.played > 0 || !isReady) &&
          html`<button class=${isReady ? "" : "primary"} onClick=${() => send({ move: "ready", ready: !isReady })}>${isReady ? "Not yet" : "I'm ready"}</button>`
        }
      </div>`
    }
  </section>`;
}

/** @param {InLobby} props */
export function Lobby({ seat, lobby, send }) {
  const [open, setOpen] = useState("");
  const { invitation, phones, games } = seat;
  const isHost = seat.evening.is_host;
  const onClose = () => setOpen("");
  const expectsGuests = Boolean(phones?.door) || phones?.guests.some((phone) => !phone.name);
  const leave = seat.is_own ? "Play on the computer" : isHost ? "Close the table" : "Leave";
  return html`<div class="room">
    <header class=${classes("bar", (isHost || seat.is_own) && "crowded")}>
      <span class="brand">p2pfish</span>
      <nav aria-label="Table">
        <${Tool} icon="shield" label="Fair play" onClick=${() => setOpen("fair")} />
        <${Tool} icon="book" label="Rules" onClick=${() => setOpen("rules")} />
        <button onClick=${() => send({ move: "quit" })}>${leave}</button>
      </nav>
    </header>
    <main class="columns">
      <${Seats} ...${{ seat, lobby, send }} onChange=${() => setOpen("change")} />
      <div class="stack">
        ${seat.evening.standings && html`<div class="panel"><${Standings} seat=${seat} /></div>`}
        ${
          phones?.door &&
          !phones.own?.code &&
          html`<div class="panel"><h2>Sit down with a phone</h2><${DoorCode} code=${phones.door} ...${{ seat, send }} /></div>`
        }
        ${phones && (phones.door || phones.own || phones.room || lobby.played > 0) && html`<div class="panel"><${RoomLink} phones=${phones} send=${send} /></div>`}
        ${isHost && lobby.free > 0 && invitation && invitation.port > 0 && html`<${HowToJoin} ...${{ invitation, seat, send }} />`}
        ${
          (lobby.disclosures.length > 0 || expectsGuests) &&
          html`<section class="panel">
            <h2>What guests trust</h2>
            ${lobby.disclosures.map((line) => html`<p>${line}</p>`)}
            ${
              !lobby.disclosures.length &&
              html`<p>Your computer runs a guest's seat, and could see and play that hand. Everybody is told so.</p>`
            }
            <small><${OpenWifi} /></small>
          </section>`
        }
        <div class="panel talk"><${Chat} seat=${seat} send=${send} /></div>
      </div>
    </main>
    ${open === "fair" && html`<${LobbyFairPlay} lobby=${lobby} onClose=${onClose} />`}
    ${open === "rules" && html`<${Rules} rules=${lobby.rules} onClose=${onClose} />`}
    ${open === "change" && games && html`<${ChangeGame} ...${{ seat, lobby, games, send, onClose }} />`}
  </div>`;
}
