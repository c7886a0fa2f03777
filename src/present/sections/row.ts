import type { MessageKey } from '../../_locales/keys.ts';
import type { Shortened, Text } from '../../core/anatomy/values.ts';
import { decodeUtf8 } from '../../core/url/percent.ts';
import { type Phrase, say, sayPlain, type Translate } from '../phrase.ts';
import { holdsSecret, MASK, maskSecrets } from '../secrets.ts';
import { code, unmaskedCode } from '../visible.ts';
import { type EncodedValue, presentReading } from './encoded.ts';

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
  /** The real value, where all or part of `value` is masked. */
  secret?: Phrase | undefined;
  /** The value laid out as JSON, line by line. */
  json?: Phrase[] | undefined;
  /** What the value says, if it looks like base64, a web token or a time. */
  reading?: EncodedValue | undefined;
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
  secret: holdsSecret(text) ? [unmaskedCode(text, LONGEST_VALUE)] : undefined,
  notes,
  copy: text || undefined,
});

/** Shows `shown` until the user asks for the real value. The other forms of the value would give it away. */
export const masked = (
  { label, value, secret, notes, tag, copy, link, reading }: DetailRow,
  shown = MASK,
): DetailRow => ({
  label,
  value: [code(shown, LONGEST_VALUE)],
  secret: secret ?? value,
  notes,
  tag,
  copy,
  link,
  reading,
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
  const decoded = { ...row(t, label, text, ...notes, ...guess), reading: presentReading(t, text) };
  // Masked before it is decoded, since an escaped & in a password would then pass for the password's end.
  if (holdsSecret(raw)) return masked(decoded, decodeUtf8(maskSecrets(raw)));
  return { ...decoded, raw: raw === text || decoded.secret ? undefined : [code(raw, LONGEST_VALUE)] };
}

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
