import type { Dissection } from '../core/anatomy/index.ts';
import type { Run } from '../core/anatomy/pieces.ts';
import type { Report } from '../core/report.ts';
import { hostMarks, hostName } from './host.ts';
import { type Phrase, styled } from './phrase.ts';
import { MASK, maskPairs, type Secrets, secretsAt } from './privacy.ts';
import type { Part } from './sections/row.ts';
import { cutEnd, visible } from './visible.ts';

/** One coloured part of a URL, with its punctuation. */
export interface Piece {
  part: Part;
  text: Phrase;
}

/** The path, query and fragment as serialised, but for their secrets. */
export function maskedTail({ address, written }: Dissection, { isSecret, carriesSecret }: Secrets) {
  if (carriesSecret) return { path: `/${MASK}`, query: '', fragment: '' };
  const mask = (text: string) => maskPairs(text, isSecret);
  return { path: mask(address.path), query: mask(written.query), fragment: mask(written.fragment) };
}

const hasAuthority = ({ address: { href, scheme } }: Dissection) => href.startsWith('//', scheme.length + 1);

/** The whole address on one line, for a report. */
export function maskedHref(stop: Dissection, secrets: Secrets): string {
  const { address, written, user, password } = stop;
  const { path, query, fragment } = maskedTail(stop, secrets);
  const name = written.user.map(({ text }) => text).join('');
  const signIn = user || password ? `${name}${password ? `${stop.isOldSpelling ? ';' : ':'}${MASK}` : ''}@` : '';
  const authority = hasAuthority(stop) ? `//${signIn}${address.host ?? ''}${written.port && `:${written.port}`}` : '';
  return `${address.scheme}:${authority}${path}${query}${fragment}`;
}

const LONGEST_PIECE = 140;

/** Shortened from the right, but not before the last mark, which is what the reader must see. */
function runsPhrase(runs: Run[]): Phrase {
  const lastMark = runs.findLastIndex(({ isMarked }) => isMarked);
  return runs.slice(0, 40).flatMap(({ text, isMarked }, index) => {
    const shown = visible(cutEnd(text, index < lastMark ? LONGEST_PIECE / 2 : LONGEST_PIECE));
    return isMarked ? [styled('mark', ...shown)] : shown;
  });
}

export function addressPieces(report: Report, stop: Dissection, hop: number): Piece[] {
  const { address, written, user, password, isOldSpelling } = stop;
  const { path, query, fragment } = maskedTail(stop, secretsAt(report, hop));
  const plain = (text: string) => visible(cutEnd(text, LONGEST_PIECE));
  const maskedPassword = password ? [`${isOldSpelling ? ';' : ':'}${MASK}`] : [];
  const pieces: Piece[] = [
    { part: 'scheme', text: plain(`${address.scheme}:${hasAuthority(stop) ? '//' : ''}`) },
    { part: 'user', text: user || password ? [...runsPhrase(written.user), ...maskedPassword, '@'] : [] },
    { part: 'host', text: address.host ? hostName(address, 120, hostMarks(report, hop)).content : [] },
    { part: 'port', text: written.port ? [`:${written.port}`] : [] },
    { part: 'path', text: path === address.path ? runsPhrase(written.path) : plain(path) },
    { part: 'query', text: plain(query) },
    { part: 'fragment', text: plain(fragment) },
  ];
  return pieces.filter(({ text }) => text.length);
}
