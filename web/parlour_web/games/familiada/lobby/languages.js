// The languages that questions can be in, named in the language of the page.

import { language } from "../../../shell/kit.js";

/** @param {string} code */
export function languageName(code) {
  const name = new Intl.DisplayNames(language(), { type: "language" }).of(code) ?? code;
  return name[0].toUpperCase() + name.slice(1);
}

/** @returns {[code: string, name: string][]} */
export const languageOptions = () => ["en", "de", "pl"].map((code) => [code, languageName(code)]);
