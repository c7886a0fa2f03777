import type { MessageKey } from '../../_locales/keys.ts';
import type { HopAnatomy } from '../../core/anatomy/index.ts';
import type { Content } from '../../core/report.ts';
import { say, type Translate } from '../phrase.ts';
import { type DetailRow, decodedRow, masked, row, type Section, section } from './row.ts';
import { type RowContext, valueRow } from './values.ts';

const MAIL_FIELDS = new Map<string, [label: MessageKey, meaning?: MessageKey]>([
  ['cc', ['partCc', 'ccMeaning']],
  ['bcc', ['partBcc', 'bccMeaning']],
  ['subject', ['partSubject']],
  ['body', ['partBody']],
]);

function mailRows(context: RowContext, { query }: HopAnatomy): DetailRow[] {
  return query.first.flatMap((value) => {
    const name = value.name.toLowerCase();
    const [label, meaning] = MAIL_FIELDS.get(name) ?? [];
    if (label) return [decodedRow(context.t, label, value, ...(meaning ? [say(context.t, meaning)] : []))];
    return name === 'to' ? [] : [valueRow(context, value)];
  });
}

const sizeOf = (t: Translate, bytes: number) =>
  bytes.toLocaleString(t('languageTag'), { style: 'unit', unit: 'byte', unitDisplay: 'long' });

function contentRows(t: Translate, content: Content): DetailRow[] {
  switch (content.kind) {
    case 'mail':
      return content.recipients.length ? [row(t, 'partTo', content.recipients.join(', '))] : [];
    case 'number':
      return [row(t, 'partNumber', content.number)];
    case 'urn':
      return [
        row(t, 'partNamespace', content.namespace, say(t, 'namespaceMeaning')),
        row(t, 'partName', content.name, say(t, 'nameMeaning')),
      ];
    case 'data':
      return [
        row(t, 'partMediaType', content.mediaType, say(t, 'mediaTypeMeaning')),
        { ...row(t, 'partSize', ''), value: [sizeOf(t, content.bytes)] },
      ];
    case 'blob':
      return content.origin ? [row(t, 'partOrigin', content.origin, say(t, 'originMeaning'))] : [];
    case 'script':
      return [row(t, 'partScript', content.source)];
    case 'news':
      return [row(t, content.isArticle ? 'partArticle' : 'partNewsgroup', content.name)];
    case 'other':
      return content.text ? [row(t, 'partName', content.text, say(t, 'contentOfProgram'))] : [];
  }
}

export function contentSection(context: RowContext, hop: HopAnatomy, content: Content): Section {
  const isMail = content.kind === 'mail';
  const rows = [
    ...contentRows(context.t, content).map((shown) => (context.carriesSecret ? masked(shown) : shown)),
    ...hop.numberParams.first.map((value) => valueRow(context, value)),
    ...(isMail ? mailRows(context, hop) : []),
  ];
  return section(
    context.t,
    'path',
    isMail ? 'partMessage' : 'partContent',
    rows,
    undefined,
    isMail ? hop.query : hop.numberParams,
  );
}
