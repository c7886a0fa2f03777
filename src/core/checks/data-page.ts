import type { DataPage } from '../finding.ts';
import type { AddressSubject } from './subject.ts';

/** Browsers skip spaces before the media type. */
const LONGEST_PADDING = 4096;
const PAGE = /^(?:\s|%20)*(?:text\/(?:html|xml)|application\/(?:xhtml\+)?xml|(image\/svg\+xml))/i;

/** `data:text/html,…` holds a whole page, which can look like any site and belongs to none. */
export function dataPage({ address: { scheme, path }, download }: AddressSubject): DataPage | null {
  const type = scheme === 'data' ? PAGE.exec(path.slice(0, LONGEST_PADDING)) : null;
  // Pages let the user save a chart or a table through such a link. That is harmless unless the file is HTML.
  const isExport = download !== undefined && !/html/i.test(`${type?.[0]} ${download.slice(-'.xhtml'.length)}`);
  return type && !isExport ? { id: 'data-page', reference: null, marks: [] } : null;
}
