import type { Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { brandName, callsItself, findingSentence, realSite } from './findings.ts';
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

/** The name that the page gives itself, if that is what the finding is about. */
const selfName = (finding: Finding | undefined) =>
  finding?.id === 'page-claim' && callsItself(finding) ? brandName(finding.brand) : null;

/**
 * No list of a brand's sites is complete, so a page is never said not to be the brand's: only that Whereto does not
 * know it as such. "Not" stands only between two addresses, where it is a fact.
 */
function describe(t: Translate, warnings: Finding[], report: Report): Pick<Summary, 'headline' | 'sentences'> {
  const sentencesFor = (findings: Finding[]) => findings.map((finding) => sentenceFor(t, finding, report));
  if (!report.link?.site) return { headline: [t('arrivalNoSite')], sentences: sentencesFor(warnings) };
  const site = placeName(report);
  const first = warnings.find((finding) => finding.imitated || selfName(finding));
  const brand = selfName(first);
  if (brand) {
    const doubt = say(t, report.link.isOpenHost ? 'arrivalOpenHost' : 'arrivalUnknownSite', { brand });
    return {
      headline: say(t, 'arrivalCallsItself', { site, brand }),
      sentences: [doubt, ...sentencesFor(warnings.filter((finding) => finding !== first))],
    };
  }
  const headline = first
    ? say(t, 'arrivalIsNot', { site, imitated: siteCode(first.imitated) })
    : say(t, 'arrivalIs', { site });
  return { headline, sentences: sentencesFor(warnings) };
}

/** These findings' own sentences already mention scams, so the advice does not repeat that. */
const SPEAKS_OF_SCAMS: Finding['id'][] = ['page-claim', 'odd-place', 'addressed-page', 'recovery-phrase'];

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
  const { headline, sentences } = describe(t, warnings, report);
  return {
    ...summary,
    label: report.verdict === 'danger' ? t('arrivalDanger') : summary.label,
    headline,
    sentences: [...sentences, ...advice(t, warnings)],
  };
}
