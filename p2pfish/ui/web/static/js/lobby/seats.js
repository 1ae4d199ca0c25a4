// @ts-check
// The rows of a lobby: those who have a seat, the seats held for phones, and those who look on.

import { html } from "../../vendor/preact-htm.js";
import { badgeOf, hasSigns } from "../children/badges.js";
import { Invitation } from "../phones/codes.js";
import { Avatar, Choice, Icon } from "../widgets.js";
import { dotted, t } from "../words/labels.js";
import { levelNames, teamName } from "../words/nouns.js";

/**
 * @import { LobbyJson, PageRequest, PersonJson, PhoneJson } from "../contract.js"
 * @import { Owner } from "../phones/codes.js"
 * @typedef {Owner & { lobby: LobbyJson }} InLobby
 */

const teamChoices = () => [
  [0, "A"],
  [-1, t("Any")],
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
  const letters = place ? null : lobby.rules.teams;
  const team = lobby.teams.findIndex((names) => names.includes(person.name));
  const phone = seat.phones?.guests.find((own) => own.name === person.name);
  const isOwn = Boolean(seat.phones) && person.name === seat.name && !seat.evening.only_watches;
  const ownPhone = isOwn ? seat.phones?.own : null;
  const isAway = lobby.away.includes(person.name);
  /** @param {-1 | 0 | 1} chosen */
  const setTeam = (chosen) => send({ move: "team", name: person.name, team: chosen === -1 ? null : chosen });
  const notes = [
    person.name === seat.name && t("you"),
    ownPhone && t("on your phone"),
    person === lobby.people[0] && t("host"),
    person.role,
    person.kind === "bot" && levelNames()[lobby.level].toLocaleLowerCase(),
    place,
    isAway && t("away"),
    lobby.known.includes(person.name) && t("played before"),
    !isHost && letters?.[team] && teamName(letters[team]),
  ];
  const mayRemove = person.kind === "guest" ? seat.is_own && person.run_by === seat.name : isHost;
  /** @type {PageRequest | false} */
  const removal = phone
    ? { move: "remove-phone", phone: phone.number }
    : mayRemove && person !== lobby.people[0] && { move: "remove", name: person.name };
  return html`<li class=${isAway ? "away" : ""}>
    <${Avatar} person=${person} name=${person.name} team=${letters?.[team]} badge=${badgeOf(lobby.style, person.name)} />
    <span class="names">
      <b><bdi>${person.name}</bdi></b>
      <small>${dotted(notes)}</small>
    </span>
    ${!place && lobby.ready.includes(person.name) && html`<span class="ready-mark"><${Icon} name="tick" />${t("ready")}</span>`}
    ${
      phone &&
      !phone.code &&
      html`<button class="quiet" aria-label=${t("A fresh link for {name}", { name: phone.name })} title=${t("A fresh link")}
        onClick=${() => send({ move: "relink", phone: phone.number })}><${Icon} name="phone" /></button>`
    }
    ${
      isOwn &&
      html`<button class="quiet" aria-pressed=${String(Boolean(ownPhone))} aria-label=${t("Play from my phone")}
        title=${t("Play from my phone")} onClick=${() => send({ move: "own-phone", is_on: !ownPhone })}><${Icon} name="phone" /></button>`
    }
    ${removal && !hasSigns() && html`<${Remove} label=${t("Remove {name}", { name: person.name })} onClick=${() => send(removal)} />`}
    ${
      isHost &&
      letters &&
      html`<${Choice} legend=${t("{name}'s team", { name: person.name })} isLegendHidden value=${team} options=${teamChoices()} onPick=${setTeam} />`
    }
    ${(phone || ownPhone) && html`<${Invitation} phone=${phone || ownPhone} ...${{ seat, send }} />`}
  </li>`;
}

/** @param {Owner & { runner?: string, phone?: PhoneJson }} props */
export function Held({ runner, phone, seat, send }) {
  return html`<li>
    <span class="avatar empty"><${Icon} name="phone" /></span>
    <span class="names"><b>${phone ? t("Phone {number}", { number: phone.number }) : t("A phone")}</b>
      <small>${phone ? t("waiting for your guest") : t("waiting for {owner}'s guest", { owner: runner })}</small></span>
    ${
      phone &&
      html`<${Remove} label=${t("Remove phone {number}", { number: phone.number })}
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
  return html`<ul class="roster" aria-label=${t("Without a seat")}>
    ${lobby.line.map((person, index) => row(person, t("number {number} in line for a seat", { number: index + 1 })))}
    ${lobby.watchers.map((person) => row(person, t("watching")))}
  </ul>`;
}
