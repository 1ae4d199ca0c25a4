// @ts-check
// The picture and colour by which a child knows each player. No card has either.

import { html } from "../../vendor/preact-htm.js";
import { Art } from "../cards/pictures.js";
import { t } from "../words/labels.js";

/**
 * @import { StyleJson } from "../contract.js"
 * @import { InLobby } from "../lobby/seats.js"
 */

const badges = () => [
  ["rocket", "#2456c9", t("Rocket")],
  ["flower", "#e2589b", t("Flower")],
  ["ball", "#f28a1e", t("Ball")],
  ["car", "#7ddff0", t("Car")],
  ["rainbow", "#8348d6", t("Rainbow")],
  ["train", "#b9e35a", t("Train")],
  ["umbrella", "#b8bcc4", t("Umbrella")],
  ["moon", "#222b55", t("Moon")],
  ["boat", "#8a5a36", t("Boat")],
  ["balloon", "#ffe95c", t("Balloon")],
];

export const hasSigns = () => document.documentElement.classList.contains("signs");

/** Undefined where players are shown by their initials. @param {StyleJson} style @param {string} name */
export function badgeOf(style, name) {
  const isWorn = style.is_for_children || style.faces !== "cards" || hasSigns();
  return isWorn ? style.badges.find(([wearer]) => wearer === name)?.[1] : undefined;
}

/** @param {{ badge: number }} props */
export function Badge({ badge }) {
  const [picture, colour] = badges()[badge];
  return html`<span class="avatar worn" style=${{ background: colour }} aria-hidden="true"><${Art} name=${picture} /></span>`;
}

/** @param {InLobby} props */
export function BadgePicker({ seat, lobby, send }) {
  const own = badgeOf(lobby.style, seat.name ?? "");
  if (own === undefined) return null;
  const others = lobby.people.filter(({ name, kind }) => kind !== "bot" && name !== seat.name);
  const taken = others.map(({ name }) => badgeOf(lobby.style, name));
  return html`<div class="badges" role="group" aria-label=${t("Your picture")}>
    ${badges().map(
      (
        [, , name],
        badge,
      ) => html`<button key=${badge} aria-label=${name} aria-pressed=${String(badge === own)}
        disabled=${taken.includes(badge)} onClick=${() => send({ move: "wear", badge })}><${Badge} badge=${badge} /></button>`,
    )}
  </div>`;
}
