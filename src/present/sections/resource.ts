import type { HopAnatomy } from '../../core/anatomy/index.ts';
import { say, styled } from '../phrase.ts';
import { code } from '../visible.ts';
import { type DetailRow, decodedRow, masked, row, type Section, section } from './row.ts';
import { emailNotes, type RowContext, valueRow } from './values.ts';

/** A wrapper around a link with a secret could hold that secret in any of its parts. */
const maskedIfCarrying = ({ carriesSecret }: RowContext, rows: DetailRow[]) =>
  carriesSecret ? rows.map((shown) => (shown.copy && !shown.secret ? masked(shown) : shown)) : rows;

export function pathSection(context: RowContext, { path, hostHeader }: HopAnatomy): Section[] {
  if (!path) return [];
  const { t } = context;
  const { owner, folders, file, params } = path;
  const defaultPage: DetailRow = {
    ...row(t, 'partFile', '', say(t, 'defaultPageMeaning')),
    value: [styled('faint', t('defaultPage'))],
  };
  const rows = [
    ...(owner ? [decodedRow(t, 'partOwner', owner, say(t, 'ownerMeaning'))] : []),
    ...folders.first.map((folder) => decodedRow(t, 'partFolder', folder, ...emailNotes(t, folder.text))),
    ...(file ? [decodedRow(t, 'partFile', file, ...emailNotes(t, file.text))] : hostHeader ? [defaultPage] : []),
    ...params.first.map((param) => {
      const shown = valueRow(context, param);
      return { ...shown, notes: [say(t, 'pathParamMeaning'), ...shown.notes] };
    }),
  ];
  return [section(t, 'path', 'partPath', maskedIfCarrying(context, rows), 'pathMeaning', folders, params)];
}

export function querySection(context: RowContext, { query }: HopAnatomy): Section {
  const rows = query.first.map((value) => valueRow(context, value));
  return section(context.t, 'query', 'partQuery', rows, 'queryMeaning', query);
}

export function fragmentSection(context: RowContext, { fragment }: HopAnatomy): Section[] {
  if (!fragment) return [];
  const { t } = context;
  const { anchor, route, params, passages } = fragment;
  const anchorMeaning = say(t, anchor?.text ? 'anchorMeaning' : 'anchorTop');
  const rows = [
    ...(anchor ? [decodedRow(t, 'partAnchor', anchor, anchorMeaning, ...emailNotes(t, anchor.text))] : []),
    ...(route ? [decodedRow(t, 'partRoute', route, say(t, 'routeMeaning'), ...emailNotes(t, route.text))] : []),
    ...params.first.map((value) => valueRow(context, value)),
    ...passages.first.map(({ start, end }) =>
      row(t, 'partPassage', end ? `${start} … ${end}` : start, say(t, 'passageMeaning')),
    ),
  ];
  return [section(t, 'fragment', 'partFragment', maskedIfCarrying(context, rows), 'fragmentMeaning', params, passages)];
}

/** `maskedTarget` is the path and query as they may be shown. */
export function requestSection(
  { t }: RowContext,
  { address, written, hostHeader }: HopAnatomy,
  maskedTarget: string,
  isPost: boolean,
): Section[] {
  if (!hostHeader) return [];
  const line = (target: string) => `${isPost ? 'POST' : 'GET'} ${target} HTTP/1.1`;
  const request = row(t, 'partRequestLine', line(address.path + written.query));
  const isMasked = maskedTarget !== address.path + written.query;
  const shown = isMasked ? { ...masked(request), value: [code(line(maskedTarget), 600)] } : request;
  return [section(t, 'other', 'partRequest', [shown, row(t, 'partHeader', `Host: ${hostHeader}`)], 'requestMeaning')];
}
