// What may be a player's name. The terminal game refuses a code whose name breaks these rules.
import { FACTS } from "./facts.js";

const JOINERS = /\u200c|\u200d/gu;
const CODE_POINTS_A_LETTER = 4;

/**
 * Returns the key of the message that says what is wrong with a name, or "" for a good one.
 * @type {(name: string) => string}
 */
export const nameFault = (name) => {
  const unjoined = name.replace(JOINERS, "");
  const letters = unjoined.normalize("NFC").replace(/\p{M}/gu, "");
  if (/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u.test(unjoined)) return "nameHasControl";
  if (!letters.trim()) return "nameEmpty";
  const isTooLong =
    [...letters].length > FACTS.nameLimit || [...name].length > CODE_POINTS_A_LETTER * FACTS.nameLimit;
  return isTooLong ? "nameTooLong" : "";
};
