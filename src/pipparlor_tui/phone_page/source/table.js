// Draws the scorecard, the dice and the prompt.
import { byId, element, setText, setUsable } from "./elements.js";
import { FACTS } from "./facts.js";
import { ALL_HELD, POSITIONS, TURNS, UPPER_BOXES, isHeld, isJoker, isOver, pointsFor } from "./game.js";
import { range, total, upperTotal, writtenIn } from "./game.js";
import { language, say } from "./words.js";

/**
 * @typedef {object} Table
 * @property {import("./game.js").Game} game
 * @property {number} held The dice that are held, as bits.
 * @property {number | null} picked The box that another tap would write.
 * @property {boolean} isTumbling Whether the dice were rolled a moment ago.
 * @property {import("./code.js").SentGame | null} friend A friend's game on the same dice.
 */

/** For each face, its pips' places in a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {(face: number) => HTMLElement} */
export const dieFace = (face) =>
  element("span", "face", ...range(9).map((place) => element("i", PIPS[face].includes(place) ? "pip" : "")));

const cells = () => ["label", "theirs", "points"].map((name) => element("span", name));
export const boxButtons = range(TURNS).map(() => element("button", "box", ...cells()));
export const dieButtons = POSITIONS.map(() => element("button", "die", dieFace(0), element("small", "")));
const bonusRow = element("p", "box bonus", ...cells());

export const layTable = () => {
  byId("card").append(...boxButtons.slice(0, UPPER_BOXES), bonusRow, ...boxButtons.slice(UPPER_BOXES));
  byId("dice").append(...dieButtons);
};

/** @type {(table: Table) => boolean} */
export const mayRoll = ({ game, held, isTumbling }) =>
  !isOver(game) && game.rollsLeft > 0 && held !== ALL_HELD && !isTumbling;

/** @type {(table: Table) => boolean} */
export const mayHold = ({ game }) => game.dice.length > 0 && game.rollsLeft > 0;

/** @type {(table: Table, box: number) => boolean} */
export const mayWrite = ({ game }, box) => game.dice.length > 0 && writtenIn(game.turns, box) === undefined;

/**
 * Returns only as many of the friend's turns as the player has written.
 * @type {(table: Table) => import("./game.js").Turn[]}
 */
const friendsTurns = ({ game, friend }) => friend?.game.turns.slice(0, game.turns.length) ?? [];

/** @type {(table: Table) => void} */
export const drawTable = (table) => {
  const { game, friend } = table;
  boxButtons.forEach((button, box) => drawBox(table, button, box));
  dieButtons.forEach((button, position) => drawDie(table, button, position));
  const upper = upperTotal(game.turns);
  setText(bonusRow.children[0], say("bonus"));
  setText(bonusRow.children[2], upper >= FACTS.bonusAt ? `+${FACTS.bonus}` : `${upper}/${FACTS.bonusAt}`);
  setText(byId("turn"), isOver(game) ? "" : say("turn", { turn: game.turns.length + 1, turns: TURNS }));
  setText(byId("total"), total(game.turns));
  setText(byId("friend-name"), friend?.name ?? "");
  setText(byId("friend-total"), friend ? total(friendsTurns(table)) : "");
  setText(byId("prompt"), promptWords(table));
  setText(byId("target"), targetWords(table));
  setText(byId("rolls-left"), say("rollsLeft", { rolls: game.rollsLeft }));
  setUsable(byId("roll"), mayRoll(table));
  byId("roll").classList.toggle("spent", !mayRoll({ ...table, isTumbling: false }));
};

/** @type {(table: Table, button: HTMLElement, box: number) => void} */
const drawBox = (table, button, box) => {
  const [label, written] = [language().boxes[box], writtenIn(table.game.turns, box)];
  const offered = mayWrite(table, box) ? pointsFor(table.game, box) : undefined;
  const theirs = writtenIn(friendsTurns(table), box);
  setText(button.children[0], label);
  setText(button.children[1], theirs ?? "");
  setText(button.children[2], written ?? offered ?? "");
  button.classList.toggle("written", written !== undefined);
  button.classList.toggle("pays", Boolean(offered));
  button.classList.toggle("picked", box === table.picked);
  const state = written === undefined ? offered !== undefined && "boxOffers" : "boxHolds";
  button.setAttribute("aria-label", state ? say(state, { box: label, points: written ?? offered ?? 0 }) : label);
  setUsable(button, offered !== undefined);
};

/** @type {(table: Table, button: HTMLElement, position: number) => void} */
const drawDie = (table, button, position) => {
  const face = table.game.dice[position] ?? 0;
  const isLifted = mayHold(table) && isHeld(table.held, position);
  if (button.dataset.face !== String(face)) button.children[0].replaceWith(dieFace(face));
  button.dataset.face = String(face);
  setText(button.children[1], isLifted ? say("hold") : "");
  button.setAttribute("aria-label", say("die", { number: position + 1 }) + (face ? `: ${face}` : ""));
  button.setAttribute("aria-pressed", String(isLifted));
  button.classList.toggle("tumbling", table.isTumbling && !isHeld(table.held, position));
  setUsable(button, mayHold(table));
};

/** @type {(table: Table) => string} */
const promptWords = (table) => {
  const { game, picked, friend } = table;
  if (picked !== null) return say("tapAgain", { points: pointsFor(game, picked), box: language().boxes[picked] });
  if (isJoker(game)) return `${say("joker", { bonus: FACTS.extraFive })} ${say("jokerBoxes")}`;
  if (game.dice.length) return say(mayHold(table) && table.held !== ALL_HELD ? "holdOrWrite" : "write");
  const last = friendsTurns(table).pop();
  if (!friend) return say(game.turns.length ? "rollNext" : "rollFirst");
  return last ? friendsTurnWords(friend.name, last) : say("friendsDice", { name: friend.name });
};

/** @type {(name: string, turn: import("./game.js").Turn) => string} */
export const friendsTurnWords = (name, { box, points, dice }) =>
  say("friendWrote", { name, box: language().boxes[box], points, dice: dice.join(" ") });

/** @type {(table: Table) => string} */
const targetWords = ({ game, friend }) => {
  if (!friend || TURNS - game.turns.length > FACTS.lastTurns) return "";
  const [name, score] = [friend.name, total(friend.game.turns)];
  const needed = score + 1 - total(game.turns);
  return say(needed > 0 ? "youNeed" : "youHaveBeaten", { name, score, needed });
};
