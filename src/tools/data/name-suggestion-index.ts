// Fetches the npm package name-suggestion-index, which at 96 MB is too large to be a dependency.
import { fetchFiles } from './npm-package.ts';

// To update, copy both from `npm view name-suggestion-index version dist.integrity`.
export const PACKAGE = 'name-suggestion-index@9.0.20261121';
const INTEGRITY = 'sha512-Bn17m+wo3JC3K3x/nq7y1stgc28BjWOl3OUDi1o3nOEF/xiD+/dIxn6elunBlzU80utU+5ma/PVkB7iGHFUMMw==';

const FILES = ['dist/json/nsi.min.json', 'dist/wikidata/wikidata.min.json', 'LICENSE.md'];

export interface SuggestionIndex {
  /** By kind, such as `brands/amenity/bank`. Each item has OpenStreetMap's tags. */
  categories: Record<string, { items: { tags: Record<string, string> }[] }>;
  /** By Wikidata id. */
  wikidata: Record<string, { label?: string; description?: string; officialWebsites?: string[] }>;
  licence: string;
}

export function fetchSuggestionIndex(): SuggestionIndex {
  const [index = '', wikidata = '', licence = ''] = fetchFiles(PACKAGE, INTEGRITY, FILES).map(String);
  return { categories: JSON.parse(index).nsi, wikidata: JSON.parse(wikidata).wikidata, licence };
}
