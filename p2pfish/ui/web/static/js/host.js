// The form for a new table. Its games, options and presets all come as data.
import { html, useState } from "../vendor/preact-htm.js";
import { Check, Choice, Field, Icon, Title, submitting } from "./widgets.js";

const LEVELS = [
  ["random", "Random"],
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
];

export function LevelChoice({ value, onPick }) {
  return html`<${Choice} legend="How well bots play" options=${LEVELS} ...${{ value, onPick }} />`;
}

const CLOCKS = [0, 15, 30, 60];

export function ClockChoice({ value, onPick }) {
  const options = [...new Set([...CLOCKS, value])].map((seconds) => [seconds, seconds ? `${seconds} s` : "None"]);
  return html`<${Choice} legend="A clock for each move" ...${{ options, value, onPick }} />`;
}

export const settingsOf = (values) =>
  Object.entries(values)
    .filter(([, value]) => value)
    .map(([option, value]) => `${option}=${value}`);

const fromPreset = (preset) => ({ bots: 0, ...preset });

function Option({ option, value, onPick }) {
  if (!option.values) {
    return html`<${Field} label=${`${option.title}: ${option.meaning}`} type="number" min="1" max="999"
      placeholder=${`Usually ${option.usual}`} value=${value ?? ""} onText=${onPick} />`;
  }
  const options = option.values;
  return html`<${Choice} legend=${option.title} options=${options} value=${value ?? options[0][0]} onPick=${onPick} />`;
}

export function HouseRules({ game, values, onChange, children }) {
  return html`<details>
    <summary>House rules for ${game.title}</summary>
    <div class="options">
      ${game.options.map(
        (option) => html`<${Option} key=${game.name + option.name} option=${option} value=${values[option.name]}
          onPick=${(value) => onChange({ ...values, [option.name]: value })} />`,
      )}
      ${children}
    </div>
  </details>`;
}

export function HostForm({ home, name, send }) {
  const [plan, setPlan] = useState(fromPreset(home.presets[0]));
  const [door, setDoor] = useState({
    table: "",
    is_private: false,
    is_open: false,
    allows_guests: true,
    allows_watchers: true,
    clock: 0,
  });
  const game = home.games.find((kind) => kind.name === plan.game);
  const change = (changes) => setPlan({ ...plan, ...changes });
  const setSeats = (seats) => {
    const [, needs] = game.sizes.find(([size]) => size === seats);
    change({ seats, bots: Math.min(plan.bots, seats - 1), values: { ...plan.values, ...needs } });
  };
  const open = () => {
    send({
      move: "host",
      name,
      game: plan.game,
      seats: plan.seats,
      bots: plan.bots,
      level: plan.level,
      look: plan.look,
      settings: settingsOf(plan.values),
      ...door,
    });
  };
  const preset = (offered) => [offered.title, html`<b>${offered.title}</b><small>${offered.about}</small>`];
  return html`<form class="panel host-form" onSubmit=${submitting(open)}>
    <${Title}>Host a table<//>
    <div class="presets">
      <${Choice} legend="Game" isLegendHidden options=${home.presets.map(preset)} value=${plan.title}
        onPick=${(title) => setPlan(fromPreset(home.presets.find((offered) => offered.title === title)))} />
    </div>
    <div class="row">
      <${Choice} legend="Seats" options=${game.sizes.map(([seats]) => [seats, seats])} value=${plan.seats}
        onPick=${setSeats} />
      <${Choice} legend="Bots among them"
        options=${Array.from({ length: plan.seats }, (_, bots) => [bots, bots])} value=${plan.bots} onPick=${(bots) => change({ bots })} />
      <${LevelChoice} value=${plan.level} onPick=${(level) => change({ level })} />
    </div>
    <${HouseRules} game=${game} values=${plan.values} onChange=${(values) => change({ values })}>
      <${ClockChoice} value=${door.clock} onPick=${(clock) => setDoor({ ...door, clock })} />
      <${Check} label="No watchers" checked=${!door.allows_watchers}
        onPick=${(isShut) => setDoor({ ...door, allows_watchers: !isShut })} />
    <//>
    <${Field} label="The table's name" maxlength="40" placeholder=${`${name}'s table`} value=${door.table}
      onText=${(table) => setDoor({ ...door, table })} />
    <${Check} label="Private" about="Only those to whom you read out a three-word code can join."
      checked=${door.is_private}
      onPick=${(isPrivate) => setDoor({ ...door, is_private: isPrivate, is_open: false })} />
    <${Check} label="Let anybody in" about="Otherwise you are asked about somebody whom you haven't played."
      checked=${door.is_open}
      onPick=${(isOpen) => setDoor({ ...door, is_open: isOpen, is_private: false })} />
    <${Check} label="No guests, and no bots but mine"
      about="For strangers: everybody plays on a computer of their own." checked=${!door.allows_guests}
      onPick=${(isStrict) => setDoor({ ...door, allows_guests: !isStrict })} />
    <div class="actions">
      <a class="button" href="#"><${Icon} name="back" />Back</a>
      <button class="primary">Open the table</button>
    </div>
  </form>`;
}
