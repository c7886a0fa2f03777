import type { Finding } from '../core/checks/index.ts';
import type { Report } from '../core/report.ts';
import { siteName } from './host.ts';
import { type Phrase, say, type Translate } from './phrase.ts';
import { code } from './visible.ts';

export function findingSentence(t: Translate, finding: Finding, report: Report): Phrase {
  const site = (report.wrappers[finding.hop]?.address ?? report.destination)?.siteUnicode ?? '';
  const values = { bait: code(finding.bait), site: siteName(site) };
  return say(t, finding.id === 'site-as-user' ? 'findingSiteAsUser' : 'findingEmbeddedSite', values);
}
