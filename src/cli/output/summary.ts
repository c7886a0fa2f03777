import type { Verdict } from '../../core/report.ts';
import type { Piece } from '../../present/address.ts';
import type { Phrase } from '../../present/phrase.ts';
import type { Part } from '../../present/sections/row.ts';
import type { Summary } from '../../present/summary.ts';
import { type Ink, indented, type Screen } from './screen.ts';

export const PART_INKS: Record<Part, Ink[]> = {
  scheme: ['magenta'],
  user: ['red'],
  host: [],
  port: ['yellow'],
  path: ['green'],
  query: ['cyan'],
  fragment: ['blue'],
  other: [],
};

/** A clear link is not green: it is not known to be safe. */
const VERDICT_INKS: Record<Verdict, Ink[]> = { clear: [], caution: ['yellow'], danger: ['red'], invalid: ['magenta'] };

export const addressLine = (screen: Screen, pieces: Piece[]) =>
  pieces.map(({ part, text }) => screen.paint(text, ...PART_INKS[part])).join('');

/** The verdict starts the first line, and all else is indented, so that `grep` can pick links out. */
export function summaryLines(screen: Screen, summary: Summary, address: string, remarks: Phrase[]): string[] {
  const { verdict, label, headline, through, sentences } = summary;
  const route = through ? ` (${through})` : '';
  const details = [...sentences, ...remarks].flatMap((sentence) => screen.wrap(sentence, 2));
  return [
    `${screen.paint([`[${label}]`], 'bold', ...VERDICT_INKS[verdict])} ${screen.paint(headline)}${route}`,
    ...indented([address, ...details], 2),
  ];
}
