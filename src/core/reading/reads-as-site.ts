import type { Reference } from '../references/organisations.ts';
import type { NamedSite } from './link-text.ts';
import { isFamiliar } from './suffixes.ts';

/** `ASP.NET`, `Json.NET`, `cs.AI`, `Dr.No`: nobody capitalises a site's suffix and not the rest. */
const PRODUCT = /^[A-Z]{1,4}\.NET$|[a-z].*\.[A-Z][A-Za-z]*$/;

/** Whether text that parses as a host is read as one. Most such text is the name of a file or a product. */
export function readsAsSite(
  { form, typed, suffix, isLoose, isTenant }: NamedSite,
  guarded: Reference | undefined,
): boolean {
  if (form === 'url' || /^www\./i.test(typed)) return true;
  if (guarded) return !isLoose || guarded.kind !== 'generic';
  return !isLoose && (isTenant || isFamiliar(suffix ?? '')) && !PRODUCT.test(typed) && typed.indexOf('.') > 1;
}
