import type { MessageKey } from '../../_locales/keys.ts';
import type { Shortened, Text } from '../../core/anatomy/values.ts';
import { type Phrase, say, sayPlain, type Translate } from '../phrase.ts';
import { MASK } from '../secrets.ts';
import { code } from '../visible.ts';

/** The parts of a URL that have a colour of their own. */
export type Part = 'scheme' | 'user' | 'host' | 'port' | 'path' | 'query' | 'fragment' | 'other';

export interface DetailRow {
  label: Phrase;
  value: Phrase;
  /** What it means, a sentence each. */
  notes: Phrase[];
  /** A word beside the value, such as "tracking". */
  tag?: string | undefined;
  /** The value before decoding, where that differs. */
  raw?: Phrase | undefined;
  /** The real value, where `value` is a mask. */
  secret?: Phrase | undefined;
  /** The value laid out as JSON, line by line. */
  json?: Phrase[] | undefined;
  /** The whole value for the clipboard. Not for display: it is not escaped. */
  copy?: string | undefined;
  /** The value as a link that can be inspected in turn. Not for display either. */
  link?: string | undefined;
}

export interface Section {
  part: Part;
  title: string;
  /** What this part of a URL is for. */
  about: Phrase | null;
  rows: DetailRow[];
  /** "and 950 more" */
  more: string | null;
}

/** Longer values are cut for display; copying gives all of them. */
export const LONGEST_VALUE = 600;

export const row = (t: Translate, label: MessageKey, text: string, ...notes: Phrase[]): DetailRow => ({
  label: [t(label)],
  value: text ? [code(text, LONGEST_VALUE)] : [],
  notes,
  copy: text || undefined,
});

const CHARSET_NAMES: Record<string, string> = { shift_jis: 'Shift_JIS', big5: 'Big5' };
const charsetName = (name: string) => CHARSET_NAMES[name] ?? name.toUpperCase().replace('WINDOWS', 'Windows');

/** A row for something that was percent-decoded. */
export function decodedRow(
  t: Translate,
  label: MessageKey,
  { text, raw, charset }: Text,
  ...notes: Phrase[]
): DetailRow {
  const guess = charset ? [say(t, 'charsetGuess', { charset: charsetName(charset) })] : [];
  return { ...row(t, label, text, ...notes, ...guess), raw: raw === text ? undefined : [code(raw, LONGEST_VALUE)] };
}

export const masked = ({ label, value, notes, tag, copy }: DetailRow): DetailRow => ({
  label,
  value: [MASK],
  secret: value,
  notes,
  tag,
  copy,
});

export function section(
  t: Translate,
  part: Part,
  title: MessageKey,
  rows: DetailRow[],
  about?: MessageKey,
  ...lists: Shortened<unknown>[]
): Section {
  const count = lists.reduce((sum, { rest }) => sum + rest, 0);
  const more = count ? sayPlain(t, 'andMore', { count: count.toLocaleString(t('languageTag')) }) : null;
  return { part, title: t(title), about: about ? say(t, about) : null, rows, more };
}
