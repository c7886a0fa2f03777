import type { HopAnatomy } from '../core/anatomy/index.ts';
import type { MarkedText } from '../core/anatomy/marked-text.ts';
import type { Report } from '../core/report.ts';
import { hostMarks, hostName } from './host.ts';
import { type Phrase, styled } from './phrase.ts';
import { MASK, maskPairs, type Secrets, secretsAt } from './secrets.ts';
import type { Part } from './sections/row.ts';
import { cutEnd, visible } from './visible.ts';

/** One coloured part of a URL, with its punctuation. */
export interface AddressPiece {
  part: Part;
  text: Phrase;
}

/** The path, query and fragment as serialised, but for their secrets. */
export function maskedTail({ address, written }: HopAnatomy, { isSecret, carriesSecret }: Secrets) {
  if (carriesSecret) return { path: `/${MASK}`, query: '', fragment: '' };
  const mask = (text: string) => maskPairs(text, isSecret);
  return { path: mask(address.path), query: mask(written.query), fragment: mask(written.fragment) };
}

const hasAuthority = ({ address: { href, scheme } }: HopAnatomy) => href.startsWith('//', scheme.length + 1);

/** The whole address on one line, for a report. */
export function maskedHref(hop: HopAnatomy, secrets: Secrets): string {
  const { address, written, user, password } = hop;
  const { path, query, fragment } = maskedTail(hop, secrets);
  const name = written.user.map(({ text }) => text).join('');
  const signIn = user || password ? `${name}${password ? `${hop.isOldSpelling ? ';' : ':'}${MASK}` : ''}@` : '';
  const authority = hasAuthority(hop) ? `//${signIn}${address.host ?? ''}${written.port && `:${written.port}`}` : '';
  return `${address.scheme}:${authority}${path}${query}${fragment}`;
}

const LONGEST_PIECE = 140;

/** Shortened from the right, but not before the last mark, which is what the reader must see. */
function markedPhrase(runs: MarkedText[]): Phrase {
  const lastMark = runs.findLastIndex(({ isMarked }) => isMarked);
  return runs.slice(0, 40).flatMap(({ text, isMarked }, index) => {
    const shown = visible(cutEnd(text, index < lastMark ? LONGEST_PIECE / 2 : LONGEST_PIECE));
    return isMarked ? [styled('mark', ...shown)] : shown;
  });
}

export function addressPieces(report: Report, hop: HopAnatomy, hopIndex: number): AddressPiece[] {
  const { address, written, user, password, isOldSpelling } = hop;
  const { path, query, fragment } = maskedTail(hop, secretsAt(report, hopIndex));
  const plain = (text: string) => visible(cutEnd(text, LONGEST_PIECE));
  const maskedPassword = password ? [`${isOldSpelling ? ';' : ':'}${MASK}`] : [];
  const pieces: AddressPiece[] = [
    { part: 'scheme', text: plain(`${address.scheme}:${hasAuthority(hop) ? '//' : ''}`) },
    { part: 'user', text: user || password ? [...markedPhrase(written.user), ...maskedPassword, '@'] : [] },
    { part: 'host', text: address.host ? hostName(address, 120, hostMarks(report, hopIndex)).content : [] },
    { part: 'port', text: written.port ? [`:${written.port}`] : [] },
    { part: 'path', text: path === address.path ? markedPhrase(written.path) : plain(path) },
    { part: 'query', text: plain(query) },
    { part: 'fragment', text: plain(fragment) },
  ];
  return pieces.filter(({ text }) => text.length);
}
