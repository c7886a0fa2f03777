import type { Value } from '../../core/anatomy/values.ts';
import type { HopSecrets } from '../address.ts';
import { holdsEmail } from '../emails.ts';
import { siteName } from '../host.ts';
import { type Phrase, say, styled, type Translate } from '../phrase.ts';
import { holdsSecret, isSecretPair, maskSecrets } from '../secrets.ts';
import { code } from '../visible.ts';
import { jsonLines } from './encoded.ts';
import { type DetailRow, decodedRow, LONGEST_VALUE, masked } from './row.ts';

/** What the rows of one hop need to know about it. */
export interface RowContext extends HopSecrets {
  t: Translate;
  /** The site of the hop. */
  site: string | null;
  /** A link in a wrapper's query is where the wrapper leads, so it gets no note that it is only mentioned. */
  isWrapper: boolean;
}

export const emailNotes = (t: Translate, text: string): Phrase[] => (holdsEmail(text) ? [say(t, 'holdsEmail')] : []);

/** One `name=value` pair of a path, query or fragment. */
export function valueRow({ t, site, isWrapper, privateNames, carriesSecret }: RowContext, value: Value): DetailRow {
  const { name, rawName, text, raw, link, isTracking, isPlusJoined } = value;
  const notes = [
    ...emailNotes(t, text || name),
    ...(link && !isWrapper && link.site !== site ? [say(t, 'mentionsSite', { site: siteName(link.site) })] : []),
    ...(isPlusJoined ? [say(t, 'plusJoined')] : []),
  ];
  const decoded = decodedRow(t, 'partQuery', value, ...notes);
  const row: DetailRow = {
    ...decoded,
    label: [code(holdsSecret(rawName) ? maskSecrets(rawName) : name, 80)],
    value: text ? decoded.value : [styled('faint', t('valueEmpty'))],
    raw: rawName === name || decoded.secret ? decoded.raw : [code(`${rawName}=${raw}`, LONGEST_VALUE)],
    tag: isTracking ? t('tagTracking') : undefined,
    json: decoded.secret ? undefined : jsonLines(text),
    link: link?.href,
  };
  const isSecret = carriesSecret || privateNames.includes(name.toLowerCase()) || isSecretPair(name, text);
  return text && isSecret ? masked(row) : row;
}
