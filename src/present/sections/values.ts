import type { Value } from '../../core/anatomy/values.ts';
import { holdsEmail } from '../emails.ts';
import { siteName } from '../host.ts';
import { type Phrase, say, styled, type Translate } from '../phrase.ts';
import type { Secrets } from '../secrets.ts';
import { code, visible } from '../visible.ts';
import { type DetailRow, decodedRow, LONGEST_VALUE, masked } from './row.ts';

/** What the rows of one hop need to know about it. */
export interface RowContext extends Secrets {
  t: Translate;
  /** The site of the hop. */
  site: string | null;
  /** A link in a wrapper's query is where the wrapper leads, so it gets no note that it is only mentioned. */
  isWrapper: boolean;
}

const MOST_JSON_LINES = 200;

export const emailNotes = (t: Translate, text: string): Phrase[] => (holdsEmail(text) ? [say(t, 'holdsEmail')] : []);

/** One `name=value` pair of a path, query or fragment. */
export function valueRow({ t, site, isWrapper, isSecret, carriesSecret }: RowContext, value: Value): DetailRow {
  const { name, rawName, text, raw, link, json, isTracking, isPlusJoined } = value;
  const notes = [
    ...emailNotes(t, text || name),
    ...(link && !isWrapper && link.site !== site ? [say(t, 'mentionsSite', { site: siteName(link.site) })] : []),
    ...(isPlusJoined ? [say(t, 'plusJoined')] : []),
  ];
  const decoded = decodedRow(t, 'partQuery', value, ...notes);
  const lines = json && (json.length > MOST_JSON_LINES ? [...json.slice(0, MOST_JSON_LINES), '…'] : json);
  const row: DetailRow = {
    ...decoded,
    label: [code(name, 80)],
    value: text ? decoded.value : [styled('faint', t('valueEmpty'))],
    raw: rawName === name ? decoded.raw : [code(`${rawName}=${raw}`, LONGEST_VALUE)],
    tag: isTracking ? t('tagTracking') : undefined,
    json: lines?.map(visible),
    link: link?.href,
  };
  return text && (carriesSecret || isSecret(name, text)) ? masked(row) : row;
}
