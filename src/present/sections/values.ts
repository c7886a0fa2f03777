import type { Value } from '../../core/anatomy/values.ts';
import { siteName } from '../host.ts';
import { type Phrase, say, styled, type Translate } from '../phrase.ts';
import { holdsEmail, type Secrets } from '../privacy.ts';
import { code, visible } from '../visible.ts';
import { decodedRow, LONGEST_VALUE, masked, type Row } from './row.ts';

/** What the rows of one hop need to know about it. */
export interface Setting extends Secrets {
  t: Translate;
  /** The hop's own site. */
  site: string | null;
  /** A wrapper's link is followed, not merely mentioned. */
  isWrapper: boolean;
}

const MOST_JSON_LINES = 200;

export const emailNotes = (t: Translate, text: string): Phrase[] => (holdsEmail(text) ? [say(t, 'holdsEmail')] : []);

/** One `name=value` pair of a path, query or fragment. */
export function valueRow({ t, site, isWrapper, isSecret, carriesSecret }: Setting, value: Value): Row {
  const { name, rawName, text, raw, link, json, isTracking, isPlusJoined } = value;
  const notes = [
    ...emailNotes(t, text || name),
    ...(link && !isWrapper && link.site !== site ? [say(t, 'mentionsSite', { site: siteName(link.site) })] : []),
    ...(isPlusJoined ? [say(t, 'plusJoined')] : []),
  ];
  const decoded = decodedRow(t, 'partQuery', value, ...notes);
  const lines = json && (json.length > MOST_JSON_LINES ? [...json.slice(0, MOST_JSON_LINES), '…'] : json);
  const row: Row = {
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
