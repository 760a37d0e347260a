// Opens the page, and acts on the player's taps and keys.
import { CodeError, readCode } from "./code.js";
import { dayToPlay, today } from "./days.js";
import { byId, element, fieldById, setText } from "./elements.js";
import { FACTS } from "./facts.js";
import { isOver, newGame, play, restarted, total } from "./game.js";
import { nameFault } from "./names.js";
import { drawResult, share } from "./result.js";
import { NewerStorageError, begunDays, changePlayer, isEverythingStored, isFinished } from "./storage.js";
import { loadGame, loadPlayer, saveGame } from "./storage.js";
import { boxButtons, dieButtons, dieFace, drawTable, layTable, mayHold, mayRoll, mayWrite } from "./table.js";
import { dayWords, language, say, speak } from "./words.js";

/** Roll does nothing for this long after a roll, so that a double tap never spends a second one. */
const TUMBLE_MILLISECONDS = 450;
const menu = /** @type {HTMLDialogElement} */ (byId("menu"));

/** @type {import("./table.js").Table} */
let table;

/**
 * The game in the link that opened the page, or the key of the message that says why it can't be used.
 * @type {import("./code.js").SentGame | string | null}
 */
let linked = null;

/** A notice takes the prompt's place, so it is shown only until the player's next move. */
let showsNotice = true;

/** @type {(screen: "naming" | "playing" | "finished") => void} */
const show = (screen) => {
  document.body.className = screen;
};

const drawWords = () => {
  for (const each of document.querySelectorAll("[data-say]")) setText(each, say(each.getAttribute("data-say") ?? ""));
  const terms = language().rules.flatMap(([term, meaning]) => [element("dt", "", term), element("dd", "", meaning)]);
  byId("rules").replaceChildren(...terms);
  for (const picker of document.querySelectorAll("select")) picker.value = document.documentElement.lang;
};

const draw = () => {
  const { game, friend } = table;
  setText(byId("day"), dayWords(game.day));
  for (const notice of document.querySelectorAll(".notice")) setText(notice, showsNotice ? noticeWords() : "");
  setText(byId("invitation"), friend ? say("invitation", { name: friend.name, score: total(friend.game.turns) }) : "");
  drawTable(table);
  if (isOver(game)) drawResult(table);
  if (document.body.className !== "naming") show(isOver(game) ? "finished" : "playing");
};

/** Returns what the player should know before they begin. */
const noticeWords = () => {
  const { game, friend } = table;
  const notices = isEverythingStored() ? [] : [say("notStored")];
  if (game.day < today() && !isOver(game)) notices.push(say("earlierGame", { day: dayWords(game.day) }));
  else if (game.moves.length || friend) return notices.join(" ");
  else if (typeof linked === "string") notices.push(say(linked));
  else if (linked && linked.game.day !== game.day) {
    notices.push(say("linkOtherDay", { name: linked.name, day: dayWords(linked.game.day) }));
  }
  return notices.join(" ");
};

/** @type {(day: string) => Promise<void>} */
const openDay = async (day) => {
  const sent = typeof linked === "string" ? null : linked;
  const friend = sent?.game.day === day && sent.id !== loadPlayer().id ? sent : null;
  table = { game: friend ? restarted(friend.game) : await newGame(day), held: 0, picked: null, isTumbling: false, friend };
  showsNotice = true;
  catchUp();
  draw();
};

/** Takes up what another tab has saved, and returns whether there was anything. */
const catchUp = () => {
  const { moves, held } = loadGame(table.game.day);
  if (JSON.stringify([moves, held]) === JSON.stringify([table.game.moves, table.held])) return false;
  Object.assign(table, { game: moves.reduce(play, restarted(table.game)), held, picked: null, isTumbling: false });
  return true;
};

/** A page that was left open overnight turns to the new day, unless its game was begun. */
const refresh = () => {
  catchUp();
  if (!table.game.moves.length && table.game.day !== dayToPlay()) openDay(dayToPlay());
  else draw();
};

/**
 * Makes a change and saves it, unless what the player saw was out of date.
 * @type {(isAllowed: boolean, change: () => void) => void}
 */
const act = (isAllowed, change) => {
  const isStale = catchUp() || (!table.game.moves.length && table.game.day !== today());
  if (isAllowed && !isStale) {
    const wasStored = isEverythingStored();
    change();
    saveGame(table.game.day, { moves: table.game.moves, held: table.held, name: loadPlayer().name });
    showsNotice = wasStored && !isEverythingStored();
  }
  refresh();
};

const roll = () =>
  act(mayRoll(table), () => {
    const game = play(table.game, { held: table.held });
    Object.assign(table, { game, picked: null, isTumbling: true });
    setText(byId("rolled"), game.dice.join(", "));
    setTimeout(() => {
      if (table.game === game) table.isTumbling = false;
      draw();
    }, TUMBLE_MILLISECONDS);
  });

/** @type {(position: number) => void} */
const toggleDie = (position) =>
  act(mayHold(table), () => Object.assign(table, { held: table.held ^ (1 << position), picked: null, isTumbling: false }));

/** @type {(box: number) => void} */
const tapBox = (box) =>
  act(mayWrite(table, box), () => {
    if (table.picked !== box) {
      table.picked = box;
      return;
    }
    Object.assign(table, { game: play(table.game, { box }), held: 0, picked: null, isTumbling: false });
    requestAnimationFrame(() => byId(isOver(table.game) ? "result" : "roll").focus({ preventScroll: true }));
  });

/** @type {(event: Event) => void} */
const takeName = (event) => {
  event.preventDefault();
  const name = fieldById("name").value.trim();
  const fault = FACTS.reservedNames.includes(name) ? "nameReserved" : nameFault(name);
  setText(byId("name-fault"), fault && say(fault, { name_limit: FACTS.nameLimit }));
  if (fault) return;
  changePlayer({ name });
  show("playing");
  draw();
  byId("roll").focus({ preventScroll: true });
};

/** @type {(event: KeyboardEvent) => void} */
const takeKey = (event) => {
  if (document.body.className !== "playing" || menu.open || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat && event.key !== "Tab") event.preventDefault();
  else if (/^[1-5]$/.test(event.key)) toggleDie(Number(event.key) - 1);
  else if (event.key.toLowerCase() === "r") roll();
};

const openMenu = () => {
  byId("last-result").hidden = isOver(table.game) || !begunDays().some(isFinished);
  menu.showModal();
};

const askName = () => {
  const { name } = loadPlayer();
  fieldById("name").value = name;
  byId("naming").classList.toggle("renaming", Boolean(name));
  byId("take-name").dataset.say = name ? "save" : "start";
  drawWords();
  show("naming");
};

const openLink = async () => {
  try {
    linked = location.hash ? await readCode(location.hash.slice(1)) : null;
  } catch (error) {
    if (!(error instanceof CodeError)) throw error;
    linked = error.message;
  }
  await openDay(dayToPlay());
};

const listen = () => {
  byId("naming").onsubmit = takeName;
  byId("roll").onclick = roll;
  byId("share").onclick = share;
  byId("open-menu").onclick = openMenu;
  byId("rename").onclick = askName;
  byId("play-today").onclick = () => openDay(dayToPlay());
  byId("last-result").onclick = () => openDay(begunDays().find(isFinished) ?? today());
  menu.onclick = (event) => event.target instanceof HTMLButtonElement && menu.close();
  dieButtons.forEach((button, position) => (button.onclick = () => toggleDie(position)));
  boxButtons.forEach((button, box) => (button.onclick = () => tapBox(box)));
  for (const picker of document.querySelectorAll("select")) {
    picker.append(...Object.entries(FACTS.languages).map(([tag, { name }]) => new Option(name, tag)));
    picker.onchange = () => {
      changePlayer({ language: picker.value });
      speak(picker.value);
      drawWords();
      draw();
    };
  }
  addEventListener("keydown", takeKey);
  addEventListener("hashchange", openLink);
  addEventListener("storage", refresh);
  document.addEventListener("visibilitychange", refresh);
};

const start = async () => {
  speak("");
  if (!isSecureContext) return setText(byId("needs"), say("needsHttps"));
  try {
    speak(loadPlayer().language);
  } catch (error) {
    if (!(error instanceof NewerStorageError)) throw error;
    return setText(byId("needs"), say("storageNewer"));
  }
  layTable();
  byId("logo").append(...[5, 1, 6].map(dieFace));
  byId("needs").hidden = true;
  if (!loadPlayer().name) askName();
  await openLink();
  listen();
  drawWords();
};

start();
