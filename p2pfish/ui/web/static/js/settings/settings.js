// @ts-check
// The player's preferences.

import { html } from "../../vendor/preact-htm.js";
import { useVoice } from "../shell/announcer.js";
import { Check, Choice, Dialog } from "../widgets.js";
import { t } from "../words/labels.js";
import { LanguageChoice } from "./language.js";

/**
 * @import { View } from "../../vendor/preact-htm.js"
 * @import { LookJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 */

/** @param {{ look: LookJson, client: Connection, onClose: () => void, children?: View }} props */
export function Settings({ look, client, onClose, children }) {
  /** @param {(keyof LookJson)[]} names */
  const prefer =
    (...names) =>
    (/** @type {unknown} */ value) =>
      client.send({ move: "prefer", ...Object.fromEntries(names.map((name) => [name, value])) });
  const paces = { slow: t("Slow"), normal: t("Normal"), fast: t("Fast"), instant: t("No pause") };
  const themes = { auto: t("Automatic"), light: t("Light"), dark: t("Dark") };
  const paceTitle = client.state?.seat?.owner
    ? t("Pace of the moves on this screen")
    : t("Pace of the moves, and of your bots");
  const isMute = !useVoice(look.speech) && look.speech;
  return html`<${Dialog} title=${t("Settings")} onClose=${onClose}>
    <${Choice} legend=${paceTitle} options=${Object.entries(paces)} value=${look.pace} onPick=${prefer("pace")} />
    <${Choice} legend=${t("Colours")} options=${Object.entries(themes)} value=${look.theme} onPick=${prefer("theme")} />
    <${LanguageChoice} client=${client} />
    <div>
      <${Check} label=${t("A sound when it is your turn")} checked=${look.sound} onPick=${prefer("sound")} />
      <${Check} label=${t("Large cards")} checked=${look.large_cards} onPick=${prefer("large_cards")} />
      <${Check} label=${t("Say the moves aloud")} about=${isMute && t("This device has no voice of its own for this language.")}
        checked=${look.speech} onPick=${prefer("speech")} />
      <${Check} label=${t("Hands on")} about=${t("In Go Fish you answer, draw and match the cards yourself.")}
        checked=${look.hands_on} onPick=${prefer("hands_on")} />
      <${Check} label=${t("Help for a child who can't read")} checked=${look.signs} onPick=${prefer("signs", "speech", "hands_on")} />
    </div>
    ${children}
  <//>`;
}
