import type { Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { findingSentence } from './findings.ts';
import { placeName } from './host.ts';
import { type Phrase, say, type Translate } from './phrase.ts';
import { presentSummary, type Summary } from './summary.ts';
import { code } from './visible.ts';

const siteCode = (site: string | null) => code(site ?? '', 253);

/** A page's address has no text, so a finding about text is about the link that led to it. */
function sentenceFor(t: Translate, finding: Finding, report: Report): Phrase {
  const site = placeName(report);
  if (finding.id === 'text-mismatch') {
    return say(t, 'arrivalBrokenPromise', { reference: siteCode(finding.reference), site });
  }
  if (finding.id === 'brand-claim' && finding.place === 'text') {
    return say(t, 'arrivalOtherBrand', { brand: finding.brand, site });
  }
  return findingSentence(t, finding, report);
}

/** The summary of a page with a warning, worded for someone who is already there. */
export function presentArrival(t: Translate, report: Report): Summary {
  const summary = presentSummary(t, report);
  const warnings = report.findings.filter(({ severity }) => isWarning(severity));
  const imitated = warnings.find((finding) => finding.imitated)?.imitated ?? null;
  return {
    ...summary,
    label: report.verdict === 'danger' ? t('arrivalDanger') : summary.label,
    headline: say(t, imitated ? 'arrivalIsNot' : 'arrivalIs', {
      site: placeName(report),
      imitated: siteCode(imitated),
    }),
    sentences: warnings.map((finding) => sentenceFor(t, finding, report)),
  };
}
