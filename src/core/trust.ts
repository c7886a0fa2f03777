import type { Finding } from './finding.ts';
import type { Address } from './report.ts';
import { withoutWww } from './url/host.ts';
import { readSite } from './url/site-list.ts';

/** Only the final destination is matched: anyone can put a link inside a trusted wrapper. */
export function isTrusted(destination: Address | null, trusted: readonly string[] | undefined): boolean {
  if (!destination?.hostKey || !trusted) return false;
  const host = withoutWww(destination.hostKey);
  // An intranet's one-word name is stored bare, which the reader would refuse as a typing mistake.
  return trusted.some((entry) => typeof entry === 'string' && withoutWww(readSite(entry, 'host') ?? entry) === host);
}

/** The facts stay, as notes. */
export const silenced = (findings: Finding[]): Finding[] =>
  findings.map((finding) =>
    finding.severity === 'note' ? finding : { ...finding, severity: 'note', isSilenced: true },
  );

/** Whether a finding is a note only because its host is trusted. */
export const isSilenced = (finding: Finding) => finding.isSilenced === true;
