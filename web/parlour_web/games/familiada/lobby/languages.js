// The languages that questions can be in, named in the language of the page.

import { language } from "../../../shell/kit.js";

/** @param {string} code */
export function languageName(code) {
  return new Intl.DisplayNames(language(), { type: "language" }).of(code) ?? code;
}

/** @returns {[code: string, name: string][]} */
export const languageOptions = () => ["en", "de", "pl"].map((code) => [code, languageName(code)]);
