// A guest's first screen. Only this tap takes the seat, since apps fetch links to preview them.
import { html, useState } from "../vendor/preact-htm.js";
import { PlainHttp } from "./about.js";
import { base } from "./link/connection.js";
import { Field, Title, submitting } from "./widgets.js";

export function Claim({ claim, client }) {
  const { owner, name: seatName } = claim;
  const [name, setName] = useState("");
  const [isSent, setSent] = useState(false);
  const sit = async () => {
    setSent(true);
    try {
      const reply = await fetch(`${base}/claim`, { method: "POST", body: JSON.stringify({ name }) });
      if (!reply.ok) return client.end(await reply.text());
      const { error } = await reply.json();
      if (error) client.complain(error);
      else await client.open();
    } catch {
      client.complain(`There is no connection to ${owner}'s computer. Check the Wi-Fi, and try again.`);
    }
    setSent(false);
  };
  return html`<main class="notice-page">
    <form class="panel claim" onSubmit=${submitting(sit)}>
      <span class="brand">p2pfish</span>
      <${Title}>${seatName ? `Take ${seatName}'s seat` : `${owner} has a seat for you`}<//>
      ${
        !seatName &&
        html`<${Field} label="Your name" required maxlength="32" autocapitalize="words"
        value=${name} onText=${setName} />`
      }
      <button class="primary" disabled=${isSent}>Sit down</button>
      <small>
        <p>${owner}'s computer runs your seat, and could see and play your hand. The other players' computers can't.</p>
        <${PlainHttp} />
      </small>
    </form>
  </main>`;
}
