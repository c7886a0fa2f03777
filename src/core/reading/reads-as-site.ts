import type { Reference } from '../references/organisations.ts';
import type { NamedSite } from './link-text.ts';
import { isFamiliar, isFileEnding } from './suffixes.ts';

/** `ASP.NET`, `Json.NET`, `cs.AI`, `Dr.No`: nobody capitalises a site's suffix and not the rest. */
const PRODUCT = /^[A-Z]{1,4}\.NET$|^(?:[Aa]sp|ASP|[Vv]b|VB)\.net$|[a-z].*\.[A-Z][A-Za-z]*$/;

/** Whether text that parses as a host is read as one. Most such text is the name of a file or a product. */
export function readsAsSite(
  { form, typed, suffix, mayBeProse, isTenant }: NamedSite,
  guarded: Reference | undefined,
): boolean {
  if (form === 'url' || /^www\./i.test(typed)) return true;
  if (guarded) return !mayBeProse || guarded.kind !== 'generic';
  if (mayBeProse || PRODUCT.test(typed) || typed.indexOf('.') < 2 || !suffix) return false;
  return isTenant || (isFamiliar(suffix) && (form === 'www' || !isFileEnding(suffix)));
}
