import type { MessageKey } from '../../_locales/keys.ts';
import type { HopAnatomy } from '../../core/anatomy/index.ts';
import type { Text } from '../../core/anatomy/values.ts';
import { maskedTail } from '../address.ts';
import { type Phrase, say, styled, type Translate } from '../phrase.ts';
import { MASK } from '../secrets.ts';
import { type DetailRow, decodedRow, masked, row, type Section, section } from './row.ts';
import { emailNotes, type RowContext, valueRow } from './values.ts';

/** Whether a segment is a secret shows only beside its neighbours, so the masked whole decides. */
function segmentRow(
  t: Translate,
  label: MessageKey,
  segment: Text,
  maskedWhole: string,
  ...notes: Phrase[]
): DetailRow {
  const shown = decodedRow(t, label, segment, ...notes, ...emailNotes(t, segment.text));
  return maskedWhole.includes(MASK) && !maskedWhole.includes(segment.raw) ? masked(shown) : shown;
}

export function pathSection(context: RowContext, { address, path, hostHeader }: HopAnatomy): Section[] {
  if (!path) return [];
  const { t } = context;
  const { owner, folders, file, params } = path;
  const maskedPath = maskedTail(address, context).path;
  const defaultPage: DetailRow = {
    ...row(t, 'partFile', '', say(t, 'defaultPageMeaning')),
    value: [styled('faint', t('defaultPage'))],
  };
  const rows = [
    ...(owner ? [segmentRow(t, 'partOwner', owner, maskedPath, say(t, 'ownerMeaning'))] : []),
    ...folders.first.map((folder) => segmentRow(t, 'partFolder', folder, maskedPath)),
    ...(file ? [segmentRow(t, 'partFile', file, maskedPath)] : hostHeader ? [defaultPage] : []),
    ...params.first.map((param) => {
      const shown = valueRow(context, param);
      return { ...shown, notes: [say(t, 'pathParamMeaning'), ...shown.notes] };
    }),
  ];
  return [section(t, 'path', 'partPath', rows, 'pathMeaning', folders, params)];
}

export function querySection(context: RowContext, { query }: HopAnatomy): Section {
  const rows = query.first.map((value) => valueRow(context, value));
  return section(context.t, 'query', 'partQuery', rows, 'queryMeaning', query);
}

export function fragmentSection(context: RowContext, { address, fragment }: HopAnatomy): Section[] {
  if (!fragment) return [];
  const { t } = context;
  const { anchor, route, params, passages } = fragment;
  const maskedFragment = maskedTail(address, context).fragment;
  const anchorMeaning = say(t, anchor?.text ? 'anchorMeaning' : 'anchorTop');
  const rows = [
    ...(anchor ? [segmentRow(t, 'partAnchor', anchor, maskedFragment, anchorMeaning)] : []),
    ...(route ? [segmentRow(t, 'partRoute', route, maskedFragment, say(t, 'routeMeaning'))] : []),
    ...params.first.map((value) => valueRow(context, value)),
    ...passages.first.map(({ start, end }) =>
      row(t, 'partPassage', end ? `${start} … ${end}` : start, say(t, 'passageMeaning')),
    ),
  ];
  return [section(t, 'fragment', 'partFragment', rows, 'fragmentMeaning', params, passages)];
}

export function requestSection(
  context: RowContext,
  { address, written, hostHeader }: HopAnatomy,
  isPost: boolean,
): Section[] {
  if (!hostHeader) return [];
  const { t } = context;
  const line = (target: string) => `${isPost ? 'POST' : 'GET'} ${target} HTTP/1.1`;
  const request = row(t, 'partRequestLine', line(address.path + written.query));
  const { path, query } = maskedTail(address, context);
  const shown = (path + query).includes(MASK) ? masked(request, line(path + query)) : request;
  return [section(t, 'other', 'partRequest', [shown, row(t, 'partHeader', `Host: ${hostHeader}`)], 'requestMeaning')];
}
