// What a warning page says to someone who has already typed a secret, or who asks why it is there.
import type { MessageKey } from '../_locales/keys.ts';
import type { Report, Secret } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { realSite } from './findings.ts';
import { placeName } from './host.ts';
import { type Phrase, say, type Translate } from './phrase.ts';

export interface Remedy {
  title: string;
  steps: Phrase[];
}

/** What to do after typing `secret`, or for each kind if it is not known. */
export function remedies(t: Translate, report: Report | null, secret: Secret | undefined): Remedy[] {
  const reference = report && realSite(report.findings.filter(({ severity }) => isWarning(severity)));
  const remedy = (title: MessageKey, ...steps: MessageKey[]): Remedy => ({
    title: t(title),
    steps: steps.map((step) => say(t, step, { reference: reference ?? '' })),
  });
  const bySecret: Record<Secret, Remedy[]> = {
    password: [
      remedy('typedPassword', reference ? 'typedPasswordChangeAt' : 'typedPasswordChange', 'typedPasswordReused'),
    ],
    card: [remedy('typedCard', 'typedCardRing', 'typedCardWatch')],
    code: [remedy('typedCode', 'typedCodeSignOut', 'typedCodeBank')],
    phrase: [remedy('typedPhrase', 'typedPhraseMove')],
  };
  return secret ? bySecret[secret] : Object.values(bySecret).flat();
}

/** The findings are already on the page. These say why they matter, and how sure Whereto is. */
export const reasonsWhy = (t: Translate, report: Report | null, isQuestion: boolean): Phrase[] => [
  ...(report?.link?.site ? [say(t, 'whyOwner', { site: placeName(report) })] : []),
  say(t, isQuestion ? 'whyQuestion' : 'whyStop'),
  say(t, 'whyUnsure'),
];
