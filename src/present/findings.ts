import type { Finding } from '../core/checks/index.ts';
import { siteName } from './host.ts';
import { type Phrase, say, type Translate } from './phrase.ts';
import { code } from './visible.ts';

export function findingSentence(t: Translate, finding: Finding, site: string): Phrase {
  const values = { bait: code(finding.bait), site: siteName(site) };
  return say(t, finding.id === 'site-as-user' ? 'findingSiteAsUser' : 'findingEmbeddedSite', values);
}
