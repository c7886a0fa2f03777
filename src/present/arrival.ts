import type { Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { brandName, findingSentence, realSite } from './findings.ts';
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
    return say(t, 'arrivalOtherBrand', { brand: brandName(finding.brand), site });
  }
  return findingSentence(t, finding, report);
}

function headlineOf(t: Translate, warnings: Finding[], report: Report): Phrase {
  if (!report.link?.site) return [t('arrivalNoSite')];
  const site = placeName(report);
  const first = warnings.find(({ imitated }) => imitated);
  if (!first) return say(t, 'arrivalIs', { site });
  return first.id === 'page-claim' && first.place === 'title'
    ? say(t, 'arrivalIsNotBrand', { site, brand: brandName(first.brand) })
    : say(t, 'arrivalIsNot', { site, imitated: siteCode(first.imitated) });
}

/** The sentences for these already say what scams do. */
const SPEAKS_OF_SCAMS: Finding['id'][] = ['page-claim', 'odd-place', 'addressed-page'];

function advice(t: Translate, warnings: Finding[]): Phrase[] {
  if (!warnings.length) return [];
  const reference = realSite(warnings);
  const step = reference ? say(t, 'adviceOpenYourself', { reference }) : say(t, 'adviceTypeNothing');
  return [warnings.some(({ id }) => SPEAKS_OF_SCAMS.includes(id)) ? step : [t('arrivalMayBeScam'), ' ', ...step]];
}

/** The summary of a page with a warning, worded for someone who is already there. It ends with what to do. */
export function presentArrival(t: Translate, report: Report): Summary {
  const summary = presentSummary(t, report);
  const warnings = report.findings.filter(({ severity }) => isWarning(severity));
  return {
    ...summary,
    label: report.verdict === 'danger' ? t('arrivalDanger') : summary.label,
    headline: headlineOf(t, warnings, report),
    sentences: [...warnings.map((finding) => sentenceFor(t, finding, report)), ...advice(t, warnings)],
  };
}
