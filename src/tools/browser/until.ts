import { setTimeout as pause } from 'node:timers/promises';
import { inspect } from 'node:util';

export interface UntilOptions {
  /** Completes "Timed out waiting for …". The default is the condition's source. */
  what?: string | (() => string);
  timeout?: number;
}

type Truthy<T> = Exclude<T, false | 0 | '' | null | undefined>;

const POLL_INTERVAL_MS = 25;

/** Rejects if `work` takes longer than `ms`. A driver's call can be left unanswered for ever by a page that navigates. */
export async function within<T>(ms: number, work: T | Promise<T>): Promise<T> {
  const timer = new AbortController();
  const overdue = pause(Math.max(ms, 0), undefined, timer).then(() => Promise.reject(new Error('no answer')));
  try {
    return await Promise.race([work, overdue]);
  } finally {
    timer.abort();
  }
}

/** Polls until `condition` gives a truthy value, and returns it. Throwing counts as "not yet". */
export async function until<T>(
  condition: () => T | Promise<T>,
  { what = String(condition), timeout = 10_000 }: UntilOptions = {},
): Promise<Truthy<T>> {
  // Made now, so that the stack points at the caller.
  const failure = new Error();
  const deadline = Date.now() + timeout;
  let lastOutcome: string;
  do {
    try {
      const value = await within(deadline - Date.now(), condition());
      if (value) return value as Truthy<T>;
      lastOutcome = `gave ${inspect(value)}`;
    } catch (error) {
      lastOutcome = `threw ${String(error)}`;
    }
    await pause(POLL_INTERVAL_MS);
  } while (Date.now() < deadline);
  const subject = typeof what === 'string' ? what : what();
  failure.message = `Timed out after ${timeout} ms waiting for ${subject}. The last try ${lastOutcome}.`;
  throw failure;
}
