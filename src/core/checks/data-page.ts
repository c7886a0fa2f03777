import type { DataPage } from '../finding.ts';
import type { AddressSubject } from './subject.ts';

const PAGE = /^(?:\s|%20)*(?:text\/(?:html|xml)|application\/(?:xhtml\+)?xml|(image\/svg\+xml))/i;

/** `data:text/html,…` holds a whole page, which can look like any site and belongs to none. */
export function dataPage({ address: { scheme, path }, download }: AddressSubject): DataPage | null {
  const type = scheme === 'data' ? PAGE.exec(path.slice(0, 4096)) : null;
  // Charts and tables offer themselves for saving in this way.
  const isExport = download !== undefined && !/html/i.test(`${type?.[0]} ${download.slice(-6)}`);
  return type && !isExport ? { id: 'data-page', reference: null, marks: [] } : null;
}
