// What several of the library's screens draw.

import { choice, html, iconButton, language, nothing, t } from "../../../shell/kit.js";
import { languageOptions } from "../lobby/languages.js";
import { go } from "./places.js";

/** @import { Place } from "./places.js" */

const DRAWINGS = {
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5",
  down: "M12 5v14m-7-6 7 7 7-7",
  download: "M12 4v11m-5-4 5 5 5-5M4 20h16",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  play: "M7 4v16l13-8z",
  sheet: "M4 4h16v16H4zm0 5h16M4 14.5h16M10 4v16",
  up: "M12 19V5m-7 6 7-7 7 7",
};

/** Like the kit's `icon`. @param {keyof typeof DRAWINGS} name */
export function drawing(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${DRAWINGS[name]} /></svg>`;
}

/** @param {number} value */
export function figure(value) {
  return value.toLocaleString(language());
}

/** @param {number} count */
export function questionCount(count) {
  return t("familiada.packs.questions", { count, figure: figure(count) });
}

/**
 * @param {string} title
 * @param {Place} back
 * @param {unknown} [tools]
 * @param {unknown} [note] A small line under the title.
 */
export function heading(title, back, tools = nothing, note = nothing) {
  return html`
    <header class="packs-heading">
      ${iconButton("back", t("familiada.packs.back"), () => go(back))}
      <div class="grow"><h1 tabindex="-1">${title}</h1>${note}</div>
      ${tools}
    </header>
  `;
}

export function libraryButton() {
  return html`<button class="button" @click=${() => go({})}>${t("familiada.packs.title")}</button>`;
}

/**
 * @param {string} value
 * @param {(value: string) => unknown} change
 */
export function languageChoice(value, change) {
  const label = t("familiada.packs.language");
  return choice({ label, value, options: languageOptions(), change });
}

/**
 * Turns the pages of a list that may have thousands of rows.
 * @param {{ page: number, size: number, total: number, turn: (page: number) => unknown }} pages
 */
export function pager({ page, size, total, turn }) {
  if (total <= size) return nothing;
  const last = Math.ceil(total / size) - 1;
  const [from, to] = [page * size + 1, Math.min(total, (page + 1) * size)].map(figure);
  return html`
    <div class="packs-pager">
      ${iconButton("back", t("familiada.packs.earlier"), () => turn(page ? page - 1 : last))}
      <span role="status">${t("familiada.packs.range", { from, to, total: figure(total) })}</span>
      ${iconButton("next", t("familiada.packs.later"), () => turn(page < last ? page + 1 : 0))}
    </div>
  `;
}
