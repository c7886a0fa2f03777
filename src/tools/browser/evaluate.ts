import type { Evaluate } from './driver.ts';

/** Builds an `Evaluate` from a way to run source text. */
export function evaluateWith(run: (expression: string) => Promise<unknown>): Evaluate {
  return ((fn, ...args) => run(`(${fn})(...${JSON.stringify(args)})`)) as Evaluate;
}
