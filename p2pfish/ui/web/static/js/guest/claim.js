// @ts-check
// A phone's first screen. Only this tap takes a seat, since apps open links to preview them.

import { html, useEffect, useState } from "../../vendor/preact-htm.js";
import { LanguageChoice } from "../settings/language.js";
import { OpenWifi } from "../shell/about.js";
import { useDraft } from "../shell/drafts.js";
import { Field, submitting, Title } from "../widgets.js";
import { t } from "../words/labels.js";

/**
 * @import { ClaimJson } from "../contract.js"
 * @import { SealedConnection } from "./sealed_connection.js"
 */

/** @param {{ claim: ClaimJson, client: SealedConnection }} props */
export function Claim({ claim, client }) {
  const [name, setName] = useDraft("name", "");
  const [isSent, setSent] = useState(false);
  useEffect(() => setSent(false), [client.socket, claim.title]);
  const sit = async () => {
    if (isSent) return;
    setSent(true);
    if (await client.sit(name)) setSent(false);
  };
  return html`<main class="notice-page">
    <form class="panel claim" onSubmit=${submitting(sit)}>
      <span class="brand">p2pfish</span>
      <${Title}>${claim.title}<//>
      <p role="status">${claim.about}</p>
      ${
        claim.asks_name &&
        html`<${Field} label=${t("Your name")} required pattern=".{1,32}" title=${t("At most 32 characters")}
          autocapitalize="words" enterkeyhint="go" value=${name} onText=${setName} />`
      }
      ${claim.button && html`<button class="primary" disabled=${isSent}>${claim.button}</button>`}
      <small>
        <p>${t("{owner}'s computer runs your seat, and can see and play your hand, with no changed program.", { owner: claim.owner })}</p>
        <${OpenWifi} />
      </small>
      <${LanguageChoice} client=${client} />
    </form>
  </main>`;
}
