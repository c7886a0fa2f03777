// Most people forward a mail inline, so its header survives only as lines of text, in their program's language.
import { decodeEntities } from '../core/find/index.ts';
import type { Envelope } from './contents.ts';

const FORWARD_PREFIX = /^\s*(?:\[[^\]]{0,40}\]\s*)?(?:Fwd?|WG|RV|TR|ENC|転送|转发)\s*[:：]/i;
const NAMES = {
  from: 'From|Von|De|差出人|发件人',
  replyTo: 'Reply-To|Antwort an|Responder a|返信先|回复',
  to: 'To|An|Para|À|宛先|收件人',
  subject: 'Subject|Betreff|Asunto|Objet|件名|主题',
  date: 'Date|Sent|Datum|Gesendet|Fecha|Enviado(?: el)?|Envoyé|日付|送信日時|日期|发送时间',
};
/** How many characters of the body are searched. Outlook's HTML has long styles before its first word. */
const LONGEST_START = 200_000;
/** How many lines of a quoted header are read from its sender's line on, and how many above that line. */
const [MOST_LINES, MOST_LINES_BEFORE] = [12, 3];
/** Matching addresses in a longer line would take quadratic time. */
const LONGEST_LINE = 2000;

export const isForward = (subject: string | null) => FORWARD_PREFIX.test(subject ?? '');

const field = (name: keyof typeof NAMES) => new RegExp(`^[> \\t*]{0,20}(?:${NAMES[name]}) ?[:：]\\**(.*)`, 'im');
const addressesIn = (value = '') => [
  ...new Set(value.slice(0, LONGEST_LINE).match(/[^\s<>[\]():;,"']+@[^\s<>[\]():;,"']+/g)),
];

const linesOfHtml = (html: string) =>
  decodeEntities(
    html
      .replace(/\s+/g, ' ')
      .replace(/<(?:br|\/?(?:p|div|tr))\b[^<>]*>/gi, '\n')
      .replace(/<[^<>]*>/g, ''),
  );

/** The header that a body quotes first, if it quotes one. */
export function quotedEnvelope(body: string, isHtml: boolean): Envelope | null {
  const start = body.slice(0, LONGEST_START);
  const text = isHtml ? linesOfHtml(start) : start;
  const from = field('from').exec(text);
  if (!from) return null;
  // Some programs put the subject and the date first.
  const before = text.slice(0, from.index).split('\n').filter(Boolean).slice(-MOST_LINES_BEFORE);
  const header = [...before, ...text.slice(from.index).split(/\n+/, MOST_LINES)].join('\n');
  const valueIn = (name: keyof typeof NAMES) => field(name).exec(header)?.[1]?.trim();
  const senders = addressesIn(from[1]);
  if (!senders.length) return null;
  return {
    // The name comes first, and may itself look like an address.
    from: senders.slice(-1),
    name: /^[\s"]*([^<["]*)/.exec(from[1] ?? '')?.[1]?.trim() || null,
    replyTo: addressesIn(valueIn('replyTo')),
    to: addressesIn(valueIn('to')),
    subject: valueIn('subject') ?? null,
    date: valueIn('date') ?? null,
    id: null,
  };
}
