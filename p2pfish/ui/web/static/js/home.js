// The first screen: play now, the tables nearby, and past games.
import { html, useEffect, useState } from "../vendor/preact-htm.js";
import { Card } from "./cards.js";
import { HostForm } from "./host.js";
import { Opener } from "./records/opener.js";
import { isSound } from "./table/results.js";
import { Settings } from "./settings.js";
import { Field, Icon, Title, Tool, counted, listed, submitting } from "./widgets.js";

const SEARCH_MS = 3000;
const GAMES_SHOWN = 5;
const FANS = [
  ["9C", "9H", "9S"],
  ["JH", "QH", "KH"],
];
const VERDICTS = {
  opened: "checked",
  proved: "checked",
  cheated: "a cheat was caught",
  incomplete: "stopped early",
};

// It outlives the screen, so that a mistyped address can be mended.
const lastTyped = { address: "", code: "" };

function NearbyTable({ table, join }) {
  const [code, setCode] = useState("");
  const { rules } = table;
  const about = table.trouble
    ? table.trouble
    : rules
      ? `${rules.title} for ${rules.seats}: ${rules.house_rules.join("; ") || "standard rules"}.`
      : "Private: the host reads out its code.";
  return html`<li>
    <span class="avatar">
      <${Icon} name=${table.trouble ? "warning" : table.is_private ? "lock" : "forward"} /></span>
    <span class="names"><b>${table.name}</b><small>${about}</small></span>
    ${
      !table.trouble &&
      html`<form class="actions" onSubmit=${submitting(() => join(table.address, code))}>
      <small>${table.free ? counted(table.free, "free seat") : table.kept ? "keeping a seat for somebody" : table.has_line ? "full: join to wait for a seat" : "full"}</small>
      ${
        table.is_private &&
        html`<input aria-label=${`The code of ${table.name}`} placeholder="Three words" required
          autocomplete="off" value=${code} onInput=${(event) => setCode(event.target.value)} />`
      }
      ${
        table.allows_watchers &&
        !table.free &&
        html`<button type="button" aria-label=${`Watch ${table.name}`}
          onClick=${(event) => event.target.form.reportValidity() && join(table.address, code, true)}>Watch</button>`
      }
      <button class="primary" disabled=${!table.free && !table.kept && !table.has_line} aria-label=${`Join ${table.name}`}>Join</button>
    </form>`
    }
  </li>`;
}

function Nearby({ home, join }) {
  const [hasLooked, setLooked] = useState(false);
  const [typed, setTyped] = useState({ ...lastTyped });
  const type = (field) => (text) => setTyped({ ...Object.assign(lastTyped, { [field]: text }) });
  useEffect(() => {
    const timer = setTimeout(() => setLooked(true), SEARCH_MS);
    return () => clearTimeout(timer);
  }, []);
  return html`<section class="panel nearby">
    <div class="panel-head"><h2>Tables nearby</h2><a class="button" href="#host">
      <${Icon} name="plus" />Host a table</a></div>
    <div aria-live="polite">
      ${
        home.tables.length
          ? html`<ul class="roster">${home.tables.map(
              (table) => html`<${NearbyTable} key=${table.address} table=${table} join=${join} />`,
            )}</ul>`
          : html`<div class="searching">
            <span class="radar" aria-hidden="true" />
            <div>
              <p>${home.trouble || (hasLooked ? "No table in sight yet. Still looking…" : "Looking for tables…")}</p>
              ${
                (hasLooked || home.trouble) &&
                html`<small>
                One of you has to host. Be on the same Wi-Fi, not a guest network, with any VPN off. If it still doesn't show,
                join by the address on the host's screen, or run <code>p2pfish doctor</code>.
              </small>`
              }
            </div>
          </div>`
      }
    </div>
    <details open=${Boolean(lastTyped.address)}>
      <summary>Join by address</summary>
      <form class="row" onSubmit=${submitting(() => join(typed.address, typed.code))}>
        <${Field} label="Address" placeholder="192.168.1.5:23474" required maxlength="200"
          value=${typed.address} onText=${type("address")} />
        <${Field} label="Code, if it is private" maxlength="100" value=${typed.code} onText=${type("code")} />
        <button>Join</button>
        <button type="button"
          onClick=${(event) => event.target.form.reportValidity() && join(typed.address, typed.code, true)}>Watch</button>
      </form>
    </details>
  </section>`;
}

function particulars(game) {
  const started = new Date(game.started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [started, game.seats.join(", "), !game.is_unfinished && VERDICTS[game.verdict]]
    .filter(Boolean)
    .join(" · ");
}

function PastGames({ games, send }) {
  const [showsAll, showAll] = useState(false);
  const entry = (game) => html`<li key=${game.key}>
    <span class="avatar"><${Icon} name=${isSound(game.verdict) ? "shield" : "warning"} /></span>
    <span class="names">
      <b>${game.title}: ${game.winners.length ? `${listed(game.winners)} won${game.basis === "forfeit" ? " by forfeit" : ""}` : game.is_unfinished ? "unfinished" : "no result"}</b>
      <small>${particulars(game)}</small>
    </span>
    ${game.can_resume && html`<button onClick=${() => send({ move: "resume", game: game.key })}>${game.is_unfinished ? "Go back in" : "Tell the others"}</button>`}
    ${game.has_record && !game.is_unfinished && html`<a class="button" href=${`#replay/${game.key}`}>Replay</a>`}
  </li>`;
  return html`<section class="panel">
    <div class="panel-head">
      <h2>Past games</h2>
      <${Opener} />
    </div>
    ${
      games.length
        ? html`<ul
      class="roster">${(showsAll ? games : games.slice(0, GAMES_SHOWN)).map(entry)}</ul>`
        : html`<p class="muted">Every game that you play is kept here, to replay and to check.</p>`
    }
    ${
      !showsAll &&
      games.length > GAMES_SHOWN &&
      html`<button class="quiet" onClick=${() => showAll(true)}>Show all ${games.length}</button>`
    }
  </section>`;
}

function Start({ home, name, setName, client }) {
  const { send } = client;
  const unfinished = home.past.find((game) => game.is_unfinished && game.player === home.name);
  const playBots = (game) =>
    send({
      move: "host",
      name,
      game: game.name,
      seats: game.with_bots,
      bots: game.with_bots - 1,
      deals_when_full: true,
    });
  return html`
    <section class="welcome">
      <div>
        <${Title}>Deal me in<//>
        <p>Play cards with the people around you. Nobody can peek, and nobody can fib.</p>
        <${Field} label="Your name" maxlength="32" value=${name} onText=${setName}
          onChange=${() => name.trim() && send({ move: "name", name })} />
      </div>
      ${home.games.map(
        (game, index) => html`<button class="play-now" onClick=${() => playBots(game)}>
          <span class="fan" aria-hidden="true">${FANS[index % FANS.length].map(
            (code) => html`<${Card} code=${code} />`,
          )}</span>
          <span><b>Play ${game.title} with bots</b><small>${game.pitch}</small></span>
        </button>`,
      )}
    </section>
    ${
      unfinished &&
      html`<p class="banner">
      <span>You have an unfinished game of ${unfinished.title} with ${listed(unfinished.seats.filter((seat) => seat !== unfinished.player))}.</span>
      <button onClick=${() => send({ move: "resume", game: unfinished.key })}>Go back in</button>
    </p>`
    }
    ${home.left
      .filter((table) => table.player === home.name)
      .map(
        (table) => html`<p class="banner">
      <span>You were at ${table.name}${table.played ? `, for ${counted(table.played, "game")}` : ""}.</span>
      <button onClick=${() => send({ move: "resume", game: table.key })}>Go back to the table</button>
    </p>`,
      )}
    <div class="columns">
      <${Nearby} home=${home} join=${(address, code, watches) => send({ move: "join", name, address, code, watches })} />
      <${PastGames} games=${home.past} send=${send} />
    </div>`;
}

export function Home({ home, look, client, isHosting }) {
  const [name, setName] = useState(home.name);
  const [showsSettings, showSettings] = useState(false);
  const { send } = client;
  return html`<div class="room">
    <header class="bar">
      <span class="brand">p2pfish</span>
      <nav aria-label="p2pfish">
        <${Tool} icon="sliders" label="Settings" onClick=${() => showSettings(true)} />
        <${Tool} icon="close" label="Quit" onClick=${() => send({ move: "exit" })} />
      </nav>
    </header>
    <main>
      ${home.news && html`<p class="banner" role="status"><span>${home.news}</span></p>`}
      ${home.problem && html`<p class="banner" role="alert"><${Icon} name="warning" /><span>${home.problem}</span></p>`}
      ${
        isHosting
          ? html`<${HostForm} home=${home} name=${name} send=${send} />`
          : html`<${Start} ...${{ home, name, setName, client }} />`
      }
    </main>
    ${showsSettings && html`<${Settings} look=${look} send=${send} onClose=${() => showSettings(false)} />`}
  </div>`;
}
