// @ts-check
// The first screen: play now, the tables nearby, and past games.

import { html, useState } from "../../vendor/preact-htm.js";
import { Card } from "../cards/cards.js";
import { Art } from "../cards/pictures.js";
import { Settings } from "../settings/settings.js";
import { useDraft } from "../shell/drafts.js";
import { unlockSpeech } from "../shell/speech.js";
import { Field, Icon, Title, Tool } from "../widgets.js";
import { listed, t, tn } from "../words/labels.js";
import { formOf, HostForm } from "./host_form.js";
import { presetsOf } from "./house_rules.js";
import { Nearby } from "./nearby.js";
import { PastGames } from "./past_games.js";

/**
 * @import { HomeJson, KindJson, LookJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 * @typedef {{ home: HomeJson, send: Connection["send"] }} AtHome
 */

const FANS = [
  ["9C", "9H", "9S"],
  ["JH", "QH", "KH"],
];

/** @param {AtHome} props */
function WaysBack({ home, send }) {
  const game = home.past.find((past) => past.is_unfinished && past.player === home.name);
  const table = home.left.filter(({ player }) => player === home.name).pop();
  /** @param {string} words @param {string} label @param {string} key */
  const banner = (words, label, key) =>
    html`<p class="banner"><span>${words}</span><button onClick=${() => send({ move: "resume", game: key })}>${label}</button></p>`;
  const others = listed(game?.seats.filter((seat) => seat !== game.player) ?? []);
  const slots = { table: table?.name };
  const stay = table?.played
    ? tn(
        "You were at {table}, for {count} game.",
        "You were at {table}, for {count} games.",
        table.played,
        slots,
      )
    : t("You were at {table}.", slots);
  return [
    game &&
      banner(
        t("You have an unfinished game of {game} with {others}.", { game: game.title, others }),
        t("Go back in"),
        game.key,
      ),
    table && banner(stay, t("Go back to the table"), table.key),
  ];
}

/** @param {AtHome & { name: string, setName: (name: string) => void, saveName: () => void }} props */
function Start({ home, send, name, setName, saveName }) {
  /** @param {KindJson} game */
  const playBots = ({ name: game, with_bots: seats }) =>
    send({
      move: "host",
      name,
      form: { preset: "", game, seats, bots: seats - 1, level: "normal", values: {} },
    });
  const hostChildren = () => {
    unlockSpeech();
    const preset = presetsOf(home.games).find((other) => other.is_for_children);
    if (preset) send({ move: "host", name, form: formOf(preset) });
  };
  /** @type {import("./nearby.js").Join} */
  const join = (address, code, watches) => send({ move: "join", name, address, code, watches });
  return html`
    ${
      home.problem &&
      html`<p class="banner" role="alert"><${Icon} name="warning" /><span>${home.problem}</span>
        <button class="quiet" aria-label=${t("Dismiss")} onClick=${() => send({ move: "dismiss" })}><${Icon} name="close" /></button></p>`
    }
    <section class="welcome">
      <div>
        <${Title}>${t("Deal me in")}<//>
        <p>${t("Play cards with the people around you. Nobody can peek, and nobody can fib.")}</p>
        <${Field} label=${t("Your name")} maxlength="32" value=${name} onText=${setName} onChange=${saveName} />
        <button class="for-children" onClick=${hostChildren}><${Art} name="dog" />${t("Children's table")}</button>
      </div>
      ${home.games.map(
        (game, index) => html`<button class="play-now" onClick=${() => playBots(game)}>
          <span class="fan" aria-hidden="true">${FANS[index % FANS.length].map((code) => html`<${Card} code=${code} />`)}</span>
          <span><b>${t("Play {game} with bots", { game: game.title })}</b><small>${game.pitch}</small></span>
        </button>`,
      )}
    </section>
    <${WaysBack} home=${home} send=${send} />
    <div class="columns"><${Nearby} home=${home} join=${join} /><${PastGames} games=${home.past} send=${send} /></div>`;
}

/** @param {{ home: HomeJson, look: LookJson, client: Connection, isHosting: boolean }} props */
export function Home({ home, look, client, isHosting }) {
  // Once it has been sent, the name is p2pfish's, so a tab that was left open follows any change.
  const [name, setName, forget] = useDraft("name", home.name);
  const [showsSettings, showSettings] = useState(false);
  const { send } = client;
  const saveName = async () => name.trim() && !(await send({ move: "name", name })) && forget(name);
  return html`<div class="room">
    <header class="bar">
      <span class="brand">p2pfish</span>
      <nav aria-label="p2pfish">
        <button class="quiet" onClick=${() => send({ move: "learn", lesson: 0 })}>${t("Learn Fish")}</button>
        <${Tool} icon="sliders" label=${t("Settings")} onClick=${() => showSettings(true)} />
        <${Tool} icon="close" label=${t("Quit")} onClick=${() => send({ move: "exit" })} />
      </nav>
    </header>
    <main>
      ${home.news && html`<p class="banner" role="status"><span>${home.news}</span></p>`}
      ${home.lasting_problem && html`<p class="banner" role="alert"><${Icon} name="warning" /><span>${home.lasting_problem}</span></p>`}
      ${
        isHosting
          ? html`<${HostForm} ...${{ home, name, send }} />`
          : html`<${Start} ...${{ home, send, name, setName, saveName }} />`
      }
    </main>
    ${showsSettings && html`<${Settings} look=${look} client=${client} onClose=${() => showSettings(false)} />`}
  </div>`;
}
