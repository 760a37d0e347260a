// Shows a finished game's score, and shares its message.
import { codeOf } from "./code.js";
import { streakUpTo, today } from "./days.js";
import { byId, setText } from "./elements.js";
import { TURNS, total } from "./game.js";
import { loadGame, loadPlayer } from "./storage.js";
import { friendsTurnWords } from "./table.js";
import { say } from "./words.js";

/** @type {(table: import("./table.js").Table) => Promise<void>} */
export const drawResult = async ({ game, friend }) => {
  const { id, name } = loadPlayer();
  const [score, streak] = [total(game.turns), say("streak", { days: streakUpTo(game.day) })];
  setText(byId("score"), score);
  setText(byId("streak"), streak);
  setText(byId("verdict"), friend ? verdictWords(score, friend) : "");
  setText(byId("last-turn"), friend ? friendsTurnWords(friend.name, friend.game.turns[TURNS - 1]) : "");
  byId("play-today").hidden = game.day === today();
  const code = await codeOf({ game, name, id, isRenamed: name !== loadGame(game.day).name });
  // A file's address would show the player's folders, and would open nothing on another phone.
  const isHosted = location.protocol.startsWith("http");
  const ending = isHosted ? [say("tapToPlay"), `${location.origin}${location.pathname}#${code}`] : [say("code", { code })];
  const lines = [say("messageTitle", { day: game.day }), say("messageScore", { name, score }), streak, ...ending];
  setText(byId("message"), lines.join("\n"));
};

/** @type {(score: number, friend: import("./code.js").SentGame) => string} */
const verdictWords = (score, { name, game }) => {
  const lead = score - total(game.turns);
  return say(["friendWins", "tied", "youWin"][Math.sign(lead) + 1], { name, margin: Math.abs(lead) });
};

/** Uses the phone's share sheet where there is one, and otherwise the clipboard. */
export const share = async () => {
  const text = byId("message").textContent ?? "";
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    setText(byId("share-note"), say("pasteIt"));
    byId("share-note").className = "done";
  } catch {
    getSelection()?.selectAllChildren(byId("message"));
    setText(byId("share-note"), say("copyByHand"));
  }
};
