// One Daily: its dice, its turns and its score. A game is a value, and each move returns a new one.
import { FACTS } from "./facts.js";

export const POSITIONS = [0, 1, 2, 3, 4];
export const ALL_HELD = 0b11111;
export const UPPER_BOXES = 6;
export const TURNS = FACTS.jokerPoints[0].length;
const ROLLS_A_TURN = 3;
const UTF8 = new TextEncoder();

/**
 * A move rolls with some dice held, as bits with the first die lowest, or writes the box at a place on the card.
 * @typedef {{held: number} | {box: number}} Move
 */

/** @typedef {{box: number, points: number, extra: number, dice: number[]}} Turn */

/**
 * @typedef {object} Game
 * @property {string} day The Daily's date, as YYYY-MM-DD.
 * @property {number[][][]} faces For each turn and roll, the faces in the order in which they are dealt.
 * @property {Move[]} moves
 * @property {Turn[]} turns The turns that have been written.
 * @property {number[]} dice It is empty before a turn's first roll.
 * @property {number} rollsLeft
 */

/** @type {(length: number) => number[]} */
export const range = (length) => [...Array(length).keys()];

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((one, other) => one + other, 0);

/**
 * Returns the remainder of a text's SHA-256, read as one number.
 * @type {(text: string, divisor: number) => Promise<number>}
 */
export const hashRemainder = async (text, divisor) => {
  const digest = await crypto.subtle.digest("SHA-256", UTF8.encode(text));
  return new Uint8Array(digest).reduce((remainder, byte) => (remainder * 256 + byte) % divisor, 0);
};

/**
 * Deals every face that the day could need, so that no move has to wait for one.
 * @type {(day: string) => Promise<Game>}
 */
export const newGame = async (day) => {
  /** @type {(turn: number, roll: number) => Promise<number[]>} */
  const deal = (turn, roll) =>
    Promise.all(
      POSITIONS.map(async (die) => 1 + (await hashRemainder(`daily-${day}:1:${turn}:${roll}:${die + 1}`, 6))),
    );
  const turns = range(TURNS).map((turn) =>
    Promise.all(range(ROLLS_A_TURN).map((roll) => deal(turn + 1, roll + 1))),
  );
  return { day, faces: await Promise.all(turns), moves: [], turns: [], dice: [], rollsLeft: ROLLS_A_TURN };
};

/** @type {(held: number, position: number) => boolean} */
export const isHeld = (held, position) => Boolean((held >> position) & 1);

/** @type {(game: Game) => boolean} */
export const isOver = (game) => game.turns.length === TURNS;

/** @type {(turns: Turn[], box: number) => number | undefined} */
export const writtenIn = (turns, box) => turns.find((turn) => turn.box === box)?.points;

/** @type {(game: Game) => boolean} */
export const isJoker = ({ dice, turns }) =>
  new Set(dice).size === 1 && Boolean(writtenIn(turns, FACTS.fiveKindBox));

/** @type {(game: Game, box: number) => number} */
export const pointsFor = (game, box) =>
  (isJoker(game) ? FACTS.jokerPoints[game.dice[0] - 1] : FACTS.points[[...game.dice].sort().join("")])[box];

/** @type {(turns: Turn[]) => number} */
export const upperTotal = (turns) =>
  sum(turns.filter((turn) => turn.box < UPPER_BOXES).map((turn) => turn.points));

/** @type {(turns: Turn[]) => number} */
export const total = (turns) =>
  sum(turns.map((turn) => turn.points + turn.extra)) + (upperTotal(turns) >= FACTS.bonusAt ? FACTS.bonus : 0);

/**
 * Returns the moves that may be made now, in the order in which a code counts them.
 * @type {(game: Game) => Move[]}
 */
export const legalMoves = (game) => {
  if (isOver(game)) return [];
  if (!game.dice.length) return [{ held: 0 }];
  const boxes = range(TURNS).filter((box) => writtenIn(game.turns, box) === undefined);
  return [...boxes.map((box) => ({ box })), ...range(game.rollsLeft ? ALL_HELD : 0).map((held) => ({ held }))];
};

/**
 * Returns the move's place among the legal moves, or -1 if it is not legal.
 * @type {(game: Game, move: Move) => number}
 */
export const placeOf = (game, move) => legalMoves(game).map(moveKey).indexOf(moveKey(move));

/** @type {(move: Move) => string} */
const moveKey = (move) => ("box" in move ? `box ${move.box}` : `held ${move.held}`);

/** @type {(game: Game, move: Move) => Game} */
export const play = (game, move) => {
  if (placeOf(game, move) < 0) throw new RangeError("That move is not legal.");
  const moves = [...game.moves, move];
  if ("box" in move) {
    const extra = isJoker(game) ? FACTS.extraFive : 0;
    const turn = { box: move.box, points: pointsFor(game, move.box), extra, dice: game.dice };
    return { ...game, moves, turns: [...game.turns, turn], dice: [], rollsLeft: ROLLS_A_TURN };
  }
  const faces = game.faces[game.turns.length][ROLLS_A_TURN - game.rollsLeft];
  let dealt = 0;
  const dice = POSITIONS.map((position) => (isHeld(move.held, position) ? game.dice[position] : faces[dealt++]));
  return { ...game, moves, dice, rollsLeft: game.rollsLeft - 1 };
};

/** @type {(game: Game) => Game} */
export const restarted = (game) => ({ ...game, moves: [], turns: [], dice: [], rollsLeft: ROLLS_A_TURN });
