import { inspect } from 'node:util';
import { until } from '../../../src/tools/browser/until.ts';

/** Polls `read` until its text contains or matches `expected`. A timeout quotes what was there instead. */
export function waitForMatch<Seen extends { text: string }>(
  subject: string,
  expected: string | RegExp,
  read: () => Promise<Seen | null>,
) {
  let seen: Seen | null = null;
  const matches = (text: string) => (typeof expected === 'string' ? text.includes(expected) : expected.test(text));
  const wanted = expected === '' ? `${subject} to show` : `${subject} to say ${inspect(expected)}`;
  return until(
    async () => {
      seen = await read();
      return seen && matches(seen.text) && seen;
    },
    { what: () => `${wanted} (${seen ? `it says ${inspect(seen.text)}` : 'there is none'})` },
  );
}
