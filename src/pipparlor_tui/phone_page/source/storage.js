// Keeps the player, and one game for each day, in the browser's storage. Every tab reads the same entries.
import { TURNS } from "./game.js";

const STORED_VERSION = 1;
const PREFIX = "pipparlor:";

/** @typedef {{id: string, name: string, language: string}} Player */

/**
 * @typedef {object} SavedGame
 * @property {import("./game.js").Move[]} moves
 * @property {number} held The dice that are held now, as bits.
 * @property {string} name The player's name at the last move.
 */

/**
 * The entries that the browser would not store. They last until the page is closed.
 * @type {Map<string, string>}
 */
const unstored = new Map();

export const isEverythingStored = () => unstored.size === 0;

/** @type {(key: string) => any} */
const load = (key) => {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
};

/** Its cause is an entry that a newer page has written, which this one must leave alone. */
export class NewerStorageError extends Error {}

/** @type {(key: string) => any} */
const loadEntry = (key) => {
  const entry = load(key);
  if (entry?.version > STORED_VERSION) throw new NewerStorageError();
  return entry;
};

/** @type {(key: string, entry: object) => void} */
const saveEntry = (key, entry) => {
  const text = JSON.stringify({ ...entry, version: STORED_VERSION });
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
};

/**
 * A newcomer's id is stored at once, which also shows whether the browser stores anything.
 * @type {() => Player}
 */
export const loadPlayer = () => {
  if (!loadEntry("player")) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(5))];
    const id = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    saveEntry("player", { id, name: "", language: "" });
  }
  return loadEntry("player");
};

/** @type {(changes: Partial<Player>) => void} */
export const changePlayer = (changes) => saveEntry("player", { ...loadPlayer(), ...changes });

/** @type {(day: string) => SavedGame} */
export const loadGame = (day) => loadEntry(day) ?? { moves: [], held: 0, name: "" };

/** @type {(day: string, game: SavedGame) => void} */
export const saveGame = saveEntry;

/**
 * Returns the days on which a game was begun, the latest first.
 * @type {() => string[]}
 */
export const begunDays = () => {
  const keys = [...unstored.keys()];
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    keys.push(...ours.map((key) => key.slice(PREFIX.length)));
  } catch {
    // A browser that refuses storage has only the unstored entries.
  }
  return [...new Set(keys)].filter((key) => /^\d{4}-/.test(key)).sort().reverse();
};

/** @type {(day: string) => boolean} */
export const isFinished = (day) => loadGame(day).moves.filter((move) => "box" in move).length === TURNS;
