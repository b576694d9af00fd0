// A timer is worked out from the times of moves, so a reload does not disturb it.

export const MINUTE = 60_000;

/** @type {(timer: Timer, now: number) => number} */
export function timeLeft(timer, now) {
  return timer.left - (timer.since === null ? 0 : now - timer.since);
}

/** @type {(timer: Timer, now: number) => Timer} */
export function running(timer, now) {
  return { ...timer, since: timer.since ?? now, hasStarted: true };
}

/** @type {(timer: Timer, now: number) => Timer} */
export function paused(timer, now) {
  return { ...timer, left: timeLeft(timer, now), since: null };
}

/** @type {(milliseconds: number) => string} */
export function clock(milliseconds) {
  const seconds = Math.max(Math.ceil(milliseconds / 1000), 0);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @type {(timer: Timer, now: number) => "over" | "paused" | "low" | "running"} */
export function timerState(timer, now) {
  const left = timeLeft(timer, now);
  return left <= 0 ? "over" : timer.since === null ? "paused" : left <= MINUTE / 2 ? "low" : "running";
}
