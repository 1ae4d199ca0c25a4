// A table while it fills.
import { html, useState } from "../vendor/preact-htm.js";
import { OpenWifi, Rules } from "./about.js";
import { LevelChoice } from "./host.js";
import { OtherAddresses } from "./lobby/addresses.js";
import { Door } from "./lobby/door.js";
import { DoorCode, Invitation } from "./phones/codes.js";
import { Chat } from "./talk.js";
import { Avatar, Choice, Icon, Title, Tool, counted } from "./widgets.js";

const TEAMS = [
  [0, "A"],
  [-1, "Any"],
  [1, "B"],
];

function Remove({ label, onClick }) {
  return html`<button class="quiet" aria-label=${label} title=${label} onClick=${onClick}>
    <${Icon} name="close" /></button>`;
}

function Seated({ person, seat, isHost, send }) {
  const { lobby } = seat;
  const teamNames = lobby.rules.team_names;
  const team = lobby.teams.findIndex((names) => names.includes(person.name));
  const phone = seat.phones?.guests.find((own) => own.name === person.name);
  const isOwn = Boolean(seat.phones) && person.name === seat.name;
  const ownPhone = isOwn && seat.phones.own;
  const isAway = lobby.away.includes(person.name);
  const setTeam = (chosen) => {
    const teams = lobby.teams.map((names, index) => [
      ...names.filter((name) => name !== person.name),
      ...(index === chosen ? [person.name] : []),
    ]);
    send({ move: "teams", teams });
  };
  const notes = [
    person.name === seat.name && "you",
    ownPhone && "on your phone",
    person === lobby.people[0] && "host",
    person.role,
    isAway && "away",
    lobby.known.includes(person.name) && "played before",
    !isHost && teamNames?.[team],
  ];
  const removal = phone
    ? { move: "remove-phone", phone: phone.number }
    : isHost && person.kind !== "guest" && person !== lobby.people[0] && { move: "remove", name: person.name };
  return html`<li class=${isAway ? "away" : ""}>
    <${Avatar} person=${person} name=${person.name} team=${teamNames?.[team]} />
    <span class="names">
      <b>${person.name}</b>
      <small>${notes.filter(Boolean).join(" · ")}</small>
      ${
        person.kind !== "bot" &&
        html`<small><code title="The fingerprint of this player's key">${person.fingerprint}</code></small>`
      }
    </span>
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

function Held({ runner, phone, seat, send }) {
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

function HowToJoin({ invitation, addresses, send }) {
  const [address] = invitation.addresses;
  const code = invitation.code ? ` --code ${invitation.code}` : "";
  return html`<section class="panel">
    <h2>Invite the others</h2>
    ${invitation.code && html`<p>The table is private. Read out its code:</p><p class="code">${invitation.code}</p>`}
    <p>On this network they start p2pfish, and pick <b>${invitation.name}</b>. If it doesn't show, they join by address, in the page or with:</p>
    <p><code class="link">p2pfish join ${address[0] === "[" ? `"${address}"` : address}${code}</code></p>
    <${OtherAddresses} addresses=${addresses} send=${send} />
  </section>`;
}

function startLabel(lobby) {
  const absent = lobby.free + lobby.held.length + lobby.away.length;
  const present = lobby.people.length - lobby.away.length;
  if (!absent) return "Deal the cards";
  if (lobby.rules.team_names) return `Start with ${counted(absent, "more bot")}`;
  return present > 1 ? `Start with these ${present}` : null;
}

export function Lobby({ seat, send }) {
  const [showsRules, showRules] = useState(false);
  const { lobby, invitation } = seat;
  const { rules } = lobby;
  const isHost = Boolean(invitation);
  const ownHeld = seat.phones?.guests.filter((phone) => !phone.name) ?? [];
  const othersHeld = lobby.held.filter((runner) => runner !== seat.name);
  const door = seat.phones?.door;
  const absent = lobby.free + lobby.held.length + lobby.away.length;
  const start = isHost && startLabel(lobby);
  return html`<div class="room">
    <header class="bar">
      <span class="brand">p2pfish</span>
      <nav aria-label="Table">
        <${Tool} icon="book" label="Rules" onClick=${() => showRules(true)} />
        <button onClick=${() => send({ move: "quit" })}>${isHost ? "Close the table" : seat.is_own ? "Play on the computer" : "Leave"}</button>
      </nav>
    </header>
    <main class="columns">
      <section class="panel lobby">
        <${Title}>${lobby.table}<//>
        <p class="muted">
          ${rules.title} for ${rules.seats}${rules.house_rules.length ? `: ${rules.house_rules.join("; ")}` : ", standard rules"}.
          ${!lobby.allows_guests && " No guests, and no bots but the host's."}
        </p>
        ${seat.warnings.map(
          (warning) =>
            html`<p class="banner" role="alert"><${Icon} name="warning" /><span>${warning}</span></p>`,
        )}
        ${seat.door && html`<${Door} door=${seat.door} send=${send} />`}
        <ul class="roster" aria-label="Seats">
          ${lobby.people.map((person) => html`<${Seated} key=${person.name} ...${{ person, seat, isHost, send }} />`)}
          ${ownHeld.map((phone) => html`<${Held} key=${phone.number} ...${{ phone, seat, send }} />`)}
          ${othersHeld.map((runner) => html`<${Held} runner=${runner} />`)}
          ${
            lobby.free > 0 &&
            html`<li key="free" class="free">
            <span class="avatar empty">${lobby.free}</span>
            <span class="names muted">${lobby.free === 1 ? "free seat" : "free seats"}</span>
            <span class="actions">
              ${
                isHost &&
                html`<button onClick=${() => send({ move: "add-bot" })}>
                <${Icon} name="bot" />Add a bot</button>`
              }
              ${
                seat.phones?.are_allowed &&
                !door &&
                html`<button onClick=${() => send({ move: "phones" })}><${Icon} name="phone" />Add phones</button>`
              }
            </span>
          </li>`
          }
        </ul>
        ${
          isHost &&
          (lobby.people.some((person) => person.kind === "bot") || (rules.team_names && absent > 0)) &&
          html`<${LevelChoice} value=${seat.level} onPick=${(level) => send({ move: "level", level })} />`
        }
        <div class="actions">
          <p class="muted" role="status">${absent ? `Waiting for ${counted(absent, "more player")}…` : isHost ? "Everybody is here." : `Waiting for ${lobby.people[0].name} to deal…`}</p>
          ${start && html`<button class="primary" onClick=${() => send({ move: "deal" })}>${start}</button>`}
        </div>
      </section>
      <div class="stack">
        ${door && !seat.phones.own?.code && html`<div class="panel"><h2>Sit down with a phone</h2><${DoorCode} code=${door} ...${{ seat, send }} /></div>`}
        ${isHost && lobby.free > 0 && invitation.port > 0 && invitation.is_open_to_all && html`<${HowToJoin} addresses=${seat.addresses} ...${{ invitation, send }} />`}
        ${
          (lobby.disclosures.length > 0 || ownHeld.length > 0 || door) &&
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
    ${showsRules && html`<${Rules} rules=${rules} onClose=${() => showRules(false)} />`}
  </div>`;
}
