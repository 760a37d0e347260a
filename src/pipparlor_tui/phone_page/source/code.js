// Writes and reads the code of a finished Daily. docs/challenges.md describes the format.
import { hashRemainder, isOver, legalMoves, newGame, placeOf, play, range, restarted } from "./game.js";
import { nameFault } from "./names.js";

const CODE_VERSION = 3;
const BASE = 36;
const HEAD_LENGTH = 7;
const CHECKSUM_LENGTH = 6;
const CARDS = 8;
const IDS = 16 ** 10;
const LENGTHS = 256;
const WIDTHS = [0x80, 0x1000, 0x20000, 0x110000];
const PRINTABLE = range(95).map((place) => String.fromCharCode(32 + place));

/**
 * @typedef {object} SentGame
 * @property {import("./game.js").Game} game
 * @property {string} name
 * @property {string} id
 * @property {boolean} isRenamed Whether the player has changed their name since the game.
 */

/**
 * A digit is a value, and the number of values that it could have had.
 * @typedef {[number, number]} Digit
 */

/** Its message is the key of the line that tells the player why a code can't be used. */
export class CodeError extends Error {}

/** @type {(number: number | bigint, length?: number) => string} */
const inBase36 = (number, length = 0) => number.toString(BASE).toUpperCase().padStart(length, "0");

/** @type {(body: string) => Promise<string>} */
const sealed = async (body) => {
  const head = `${CODE_VERSION}${inBase36(HEAD_LENGTH + body.length + CHECKSUM_LENGTH, 2)}`;
  const headCheck = [1, 5, 7].reduce((check, weight, at) => check + weight * parseInt(head[at], BASE), 0);
  const start = `PIP${head}${inBase36(headCheck % BASE)}${body}`;
  return start + (await checksumOf(start));
};

/** @type {(text: string) => Promise<string>} */
const checksumOf = async (text) => inBase36(await hashRemainder(text, BASE ** CHECKSUM_LENGTH), CHECKSUM_LENGTH);

/**
 * A text is spelt out, or listed as an alphabet and places in it, whichever is shorter.
 * @type {(text: string) => Digit[]}
 */
const textDigits = (text) => {
  const points = [...text].map((character) => character.codePointAt(0) ?? 0);
  const alphabet = [...new Set(points)];
  const width = WIDTHS.findIndex((each) => Math.max(...points) < each);
  /** @type {(values: number[], radix: number) => Digit[]} */
  const digits = (values, radix) => values.map((value) => [value, radix]);
  /** @type {(flag: number, listed: number[]) => Digit[]} */
  const spelt = (flag, listed) => [
    [flag, 2],
    [listed.length, LENGTHS],
    [width, WIDTHS.length],
    ...digits(listed, WIDTHS[width]),
  ];
  /** @type {(way: Digit[]) => bigint} */
  const size = (way) => way.reduce((product, [, radix]) => product * BigInt(radix), 1n);
  const places = points.map((point) => alphabet.indexOf(point));
  const byAlphabet = spelt(1, alphabet).concat([[points.length, LENGTHS]], digits(places, alphabet.length));
  return size(byAlphabet) < size(spelt(0, points)) ? byAlphabet : spelt(0, points);
};

/** @type {(sent: SentGame) => Promise<string>} */
export const codeOf = ({ game, name, id, isRenamed }) => {
  const seed = `daily-${game.day}`;
  /** @type {Digit[]} */
  const digits = [
    [0, CARDS], // The card is Parlor.
    [0, 2], // There are no boosts.
    [1, 2], // The game was played without help.
    [1, 2], // The game counted.
    [Number(isRenamed), 2],
    [parseInt(id, 16), IDS],
    [1, 3], // The seed is printable ASCII.
    [seed.length, LENGTHS],
  ];
  for (const character of seed) digits.push([PRINTABLE.indexOf(character), PRINTABLE.length]);
  digits.push(...textDigits(name));
  game.moves.reduce((before, move) => {
    if (before.dice.length) digits.push([placeOf(before, move), legalMoves(before).length]);
    return play(before, move);
  }, restarted(game));
  return sealed(inBase36(digits.reduceRight((number, [value, radix]) => number * BigInt(radix) + BigInt(value), 0n)));
};

/**
 * Returns the number in the code with which a text begins. A chat may have added other signs after it.
 * @type {(text: string) => Promise<bigint>}
 */
const numberIn = async (text) => {
  const code = text.toUpperCase().slice(0, parseInt(text.slice(4, 6), BASE));
  const start = code.slice(0, -CHECKSUM_LENGTH);
  const isWhole = /^PIP\d[0-9A-Z]{10,}$/.test(code) && code === start + (await checksumOf(start));
  if (!isWhole) throw new CodeError("linkDamaged");
  if (Number(code[3]) > CODE_VERSION) throw new CodeError("linkNewer");
  if (Number(code[3]) < CODE_VERSION) throw new CodeError("linkOtherGame");
  return [...start.slice(HEAD_LENGTH)].reduce((number, sign) => number * 36n + BigInt(parseInt(sign, BASE)), 0n);
};

/** @type {(take: (radix: number) => number) => string} */
const readText = (take) => {
  const [isAlphabet, length, width] = [take(2), take(LENGTHS), WIDTHS[take(WIDTHS.length)]];
  const listed = range(length).map(() => String.fromCodePoint(take(width)));
  return (isAlphabet && length ? range(take(LENGTHS)).map(() => listed[take(length)]) : listed).join("");
};

/** @type {(text: string) => Promise<SentGame>} */
export const readCode = async (text) => {
  let number = await numberIn(text);
  /** @type {(radix: number) => number} */
  const take = (radix) => {
    const value = number % BigInt(radix);
    number /= BigInt(radix);
    return Number(value);
  };
  const [card, boosts, , , isRenamed, id, seedKind] = [CARDS, 2, 2, 2, 2, IDS, 3].map(take);
  const seed = seedKind === 1 ? range(take(LENGTHS)).map(() => PRINTABLE[take(PRINTABLE.length)]) : [];
  const day = /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed.join(""))?.[1];
  if (card || boosts || !day || !new Date(day).toJSON()?.startsWith(day)) throw new CodeError("linkOtherGame");
  const name = readText(take).trim();
  let game = await newGame(day);
  while (!isOver(game)) {
    const moves = legalMoves(game);
    game = play(game, moves[take(moves.length)]);
  }
  if (number || nameFault(name)) throw new CodeError("linkDamaged");
  return { game, name, id: id.toString(16).padStart(10, "0"), isRenamed: Boolean(isRenamed) };
};
