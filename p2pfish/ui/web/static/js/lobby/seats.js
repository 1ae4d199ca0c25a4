// @ts-check
// The rows of a lobby: those who have a seat, the seats held for phones, and those who look on.
import { html } from "../../vendor/preact-htm.js";
import { Invitation } from "../phones/codes.js";
import { Avatar, Choice, Icon } from "../widgets.js";

/**
 * @import { LobbyJson, PageRequest, PersonJson, PhoneJson } from "../contract.js"
 * @import { Owner } from "../phones/codes.js"
 * @typedef {Owner & { lobby: LobbyJson }} InLobby
 */

const TEAMS = [
  [0, "A"],
  [-1, "Any"],
  [1, "B"],
];

/** @param {{ label: string, onClick: () => void }} props */
function Remove({ label, onClick }) {
  return html`<button class="quiet" aria-label=${label} title=${label} onClick=${onClick}>
    <${Icon} name="close" /></button>`;
}

/** @param {InLobby & { person: PersonJson, place?: string }} props `place` is for somebody with no seat. */
export function Seated({ person, place, seat, lobby, send }) {
  const isHost = seat.evening.is_host;
  const teamNames = place ? null : lobby.rules.team_names;
  const team = lobby.teams.findIndex((names) => names.includes(person.name));
  const phone = seat.phones?.guests.find((own) => own.name === person.name);
  const isOwn = Boolean(seat.phones) && person.name === seat.name && !seat.evening.only_watches;
  const ownPhone = isOwn ? seat.phones?.own : null;
  const isAway = lobby.away.includes(person.name);
  /** @param {-1 | 0 | 1} chosen */
  const setTeam = (chosen) => send({ move: "team", name: person.name, team: chosen === -1 ? null : chosen });
  const notes = [
    person.name === seat.name && "you",
    ownPhone && "on your phone",
    person === lobby.people[0] && "host",
    person.role,
    person.kind === "bot" && lobby.level,
    place,
    isAway && "away",
    lobby.known.includes(person.name) && "played before",
    !isHost && teamNames?.[team],
  ];
  const mayRemove = person.kind === "guest" ? seat.is_own && person.run_by === seat.name : isHost;
  /** @type {PageRequest | false} */
  const removal = phone
    ? { move: "remove-phone", phone: phone.number }
    : mayRemove && person !== lobby.people[0] && { move: "remove", name: person.name };
  return html`<li class=${isAway ? "away" : ""}>
    <${Avatar} person=${person} name=${person.name} team=${teamNames?.[team]} />
    <span class="names">
      <b dir="auto">${person.name}</b>
      <small>${notes.filter(Boolean).join(" · ")}</small>
    </span>
    ${!place && lobby.ready.includes(person.name) && html`<span class="ready-mark"><${Icon} name="tick" />ready</span>`}
    ${
      phone &&
      !phone.code &&
      html`<button class="quiet" aria-label=${`A fresh link for ${phone.name}`} title="A fresh link"
        onClick=${() => send({ move: "relink", phone: phone.number })}><${Icon} name="phone" /></button>`
    }
    ${
      isOwn &&
      html`<button class="quiet" aria-pressed=${String(Boolean(ownPhone))} aria-label="Play from my phone"
        title="Play from my phone" onClick=${() => send({ move: "own-phone", is_on: !ownPhone })}><${Icon} name="phone" /></button>`
    }
    ${removal && html`<${Remove} label=${`Remove ${person.name}`} onClick=${() => send(removal)} />`}
    ${
      isHost &&
      teamNames &&
      html`<${Choice} legend=${`${person.name}'s team`} isLegendHidden value=${team} options=${TEAMS} onPick=${setTeam} />`
    }
    ${(phone || ownPhone) && html`<${Invitation} phone=${phone || ownPhone} ...${{ seat, send }} />`}
  </li>`;
}

/** @param {Owner & { runner?: string, phone?: PhoneJson }} props */
export function Held({ runner, phone, seat, send }) {
  return html`<li>
    <span class="avatar empty"><${Icon} name="phone" /></span>
    <span class="names"><b>${phone ? `Phone ${phone.number}` : "A phone"}</b>
      <small>waiting for ${phone ? "your" : `${runner}'s`} guest</small></span>
    ${
      phone &&
      html`<${Remove} label=${`Remove phone ${phone.number}`}
      onClick=${() => send({ move: "remove-phone", phone: phone.number })} />`
    }
    ${phone && html`<${Invitation} ...${{ phone, seat, send }} />`}
  </li>`;
}

/** @param {InLobby} props */
export function Onlookers({ seat, lobby, send }) {
  /** @param {PersonJson} person @param {string} place */
  const row = (person, place) =>
    html`<${Seated} key=${person.name} ...${{ person, place, seat, lobby, send }} />`;
  if (!lobby.line.length && !lobby.watchers.length) return null;
  return html`<ul class="roster" aria-label="Without a seat">
    ${lobby.line.map((person, index) => row(person, `number ${index + 1} in line for a seat`))}
    ${lobby.watchers.map((person) => row(person, "watching"))}
  </ul>`;
}
