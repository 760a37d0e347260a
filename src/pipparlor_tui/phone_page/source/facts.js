// What Python has written into the page: the scorecard, the limits of names and codes, and the messages.

/**
 * @typedef {object} Facts
 * @property {Record<string, number[]>} points For each sorted roll, such as "12234", what every box pays.
 * @property {number[][]} jokerPoints For each face from 1, what every box pays for a joker.
 * @property {number} fiveKindBox The place of Five of a kind on the card.
 * @property {number} extraFive What each further five alike earns.
 * @property {number} bonus
 * @property {number} bonusAt The upper total that earns the bonus.
 * @property {number} lastTurns In how many last turns a player is told what they need.
 * @property {number} nameLimit
 * @property {string[]} reservedNames
 * @property {Record<string, Language>} languages By their tags, such as "pt-BR".
 */

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {Record<string, string>} messages
 * @property {string[]} boxes
 * @property {[string, string][]} rules Each box or term, and what it means.
 */

/** @type {Facts} */
export const FACTS = JSON.parse(document.getElementById("facts")?.textContent ?? "");
