// A link's address as it is shown: in coloured parts or on one line, and with its secrets masked.
import type { HopAnatomy } from '../core/anatomy/index.ts';
import type { MarkedText } from '../core/anatomy/marked-text.ts';
import type { Address, Report } from '../core/report.ts';
import { hostName } from './host.ts';
import { type Phrase, plainText, styled } from './phrase.ts';
import { holdsSecret, isTokenAsUser, MASK, maskSecrets, spillsPassword } from './secrets.ts';
import type { Part } from './sections/row.ts';
import { visible } from './visible.ts';

/** One coloured part of a URL, with its punctuation. */
export interface AddressPiece {
  part: Part;
  text: Phrase;
}

/** What the route says about one hop's secrets, beyond what its own text shows. */
export interface HopSecrets {
  /** The parameters in which a mail gateway names the reader. */
  privateNames: string[];
  /** Any part after the host may hold a secret, above all where this hop wraps a link that has one. */
  carriesSecret: boolean;
}

export function secretsAt({ wrappers, destination }: Report, hopIndex: number): HopSecrets {
  const inLaterWrapper = wrappers
    .slice(hopIndex + 1)
    .some(({ address, privateParams }) => holdsSecret(address.href, privateParams));
  const inDestination = hopIndex < wrappers.length && holdsSecret(destination?.href ?? '');
  const isSpilled = destination !== null && spillsPassword(destination);
  return {
    privateNames: wrappers[hopIndex]?.privateParams ?? [],
    carriesSecret: inLaterWrapper || inDestination || isSpilled,
  };
}

/** A link's text often repeats its address, with what the gateways say about the reader. */
export const maskedLinkText = ({ wrappers }: Report, text: string) =>
  maskSecrets(
    text,
    wrappers.flatMap(({ privateParams }) => privateParams),
  );

/** The path, query and fragment as serialised, with their `?` and `#`, but for their secrets. */
export function maskedTail({ href, path }: Address, { privateNames, carriesSecret }: HopSecrets) {
  if (carriesSecret) return { path: `/${MASK}`, query: '', fragment: '' };
  const [, query = '', fragment = ''] = /^[^?#]*([^#]*)(.*)/s.exec(href) ?? [];
  const mask = (text: string) => maskSecrets(text, privateNames);
  return { path: mask(path), query: mask(query), fragment: mask(fragment) };
}

const schemePrefix = ({ href, scheme }: Address) =>
  href.startsWith('//', scheme.length + 1) ? `${scheme}://` : `${scheme}:`;

/** The user name, a mask for the password, and the @; empty if the address has neither. */
function userInfo({ user, password, isOldSpelling, written }: HopAnatomy): Phrase {
  if (!user && !password) return [];
  const name = isTokenAsUser(user ?? '') ? [MASK] : markedPhrase(written.user);
  return [...name, ...(password ? [`${isOldSpelling ? ';' : ':'}${MASK}`] : []), '@'];
}

/** All that stands before the path, with the host in ASCII. */
export function maskedHead(hop: HopAnatomy): string {
  const { address, written } = hop;
  return schemePrefix(address) + plainText(userInfo(hop)) + (address.host ?? '') + (written.port && `:${written.port}`);
}

const LONGEST_PIECE = 140;

/** Shortened from the right, but not before the last mark, which is what the reader must see. */
function markedPhrase(runs: MarkedText[]): Phrase {
  const lastMark = runs.findLastIndex(({ isMarked }) => isMarked);
  return runs.slice(0, 40).flatMap(({ text, isMarked }, index) => {
    const shown = visible(text, index < lastMark ? LONGEST_PIECE / 2 : LONGEST_PIECE);
    return isMarked ? [styled('mark', ...shown)] : shown;
  });
}

export function addressPieces(report: Report, hop: HopAnatomy, hopIndex: number): AddressPiece[] {
  const { address, written } = hop;
  const { path, query, fragment } = maskedTail(address, secretsAt(report, hopIndex));
  const plain = (text: string) => visible(text, LONGEST_PIECE);
  const pieces: AddressPiece[] = [
    { part: 'scheme', text: plain(schemePrefix(address)) },
    { part: 'user', text: userInfo(hop) },
    { part: 'host', text: address.host ? hostName(report, hopIndex, 120).content : [] },
    { part: 'port', text: written.port ? [`:${written.port}`] : [] },
    { part: 'path', text: path.includes(MASK) ? plain(path) : markedPhrase(written.path) },
    { part: 'query', text: plain(query) },
    { part: 'fragment', text: plain(fragment) },
  ];
  return pieces.filter(({ text }) => text.length);
}
