// Dates by the phone's own calendar, written as YYYY-MM-DD.
import { begunDays, isFinished } from "./storage.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * MINUTE).toJSON().slice(0, 10);

/** A game that was begun before midnight is finished before today's is dealt. */
export const dayToPlay = () => begunDays().find((day) => !isFinished(day)) ?? today();

/**
 * Returns how many days in a row have a finished game, up to and including this one.
 * @type {(day: string) => number}
 */
export const streakUpTo = (day) => {
  let days = 0;
  while (isFinished(new Date(Date.parse(day) - days * DAY).toJSON().slice(0, 10))) days += 1;
  return days;
};
