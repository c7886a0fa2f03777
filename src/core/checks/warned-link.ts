import type { Claim } from '../claim.ts';
import type { Report } from '../report.ts';
import { isWarning } from '../severity.ts';
import { hostNamed } from '../sites/owner.ts';
import type { References } from '../sites/references.ts';

/** A link's warning is not forgotten after the click: it still counts at a field on the page that the link led to. */
export function warnedLink({ findings }: Report, references: References): Claim[] {
  // An address in the text is a claim of its own, which the page may well make true.
  const warning = findings.find(({ id, severity }) => isWarning(severity) && id !== 'text-mismatch');
  if (!warning) return [];
  const { reference } = warning;
  const host = reference && hostNamed(reference);
  const parties = host ? [references.partyAt(host)] : [];
  const observation = { id: 'warned-link' as const, reference, marks: [] };
  return [{ parties, place: 'earlier-link', form: 'name', isHint: true, observation }];
}
