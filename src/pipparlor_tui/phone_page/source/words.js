// The messages, in the player's language.
import { FACTS } from "./facts.js";

let languageTag = "en";

export const language = () => FACTS.languages[languageTag];

/**
 * Speaks the chosen language, or else the first of the browser's that the game has.
 * @type {(chosen: string) => void}
 */
export const speak = (chosen) => {
  const tags = Object.keys(FACTS.languages);
  const matches = [chosen, ...navigator.languages].map((wanted) =>
    tags.find((tag) => tag.split("-")[0] === wanted.split("-")[0]),
  );
  document.documentElement.lang = languageTag = matches.find(Boolean) ?? "en";
};

/**
 * French puts a space before some marks, and a line must not break there.
 * @type {(key: string, values?: Record<string, string | number>) => string}
 */
export const say = (key, values = {}) =>
  language()
    .messages[key].replace(/ ([?!])/g, "\u00a0$1")
    .replace(/\{(\w+)\}/g, (_, place) => String(values[place]));

/** @type {(day: string) => string} */
export const dayWords = (day) =>
  say("date", { day: Number(day.slice(8)), month: say("months").split(" ")[Number(day.slice(5, 7)) - 1] });
