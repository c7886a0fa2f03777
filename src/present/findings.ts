import type { MessageKey } from '../_locales/keys.ts';
import type { Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { siteName } from './host.ts';
import { joinPhrases, type Phrase, type Styled, say, styled, type Translate } from './phrase.ts';
import { code, codePointOf, cutStart, visible } from './visible.ts';

type Of<Id> = Extract<Finding, { id: Id }>;
type Wording = [key: MessageKey, values?: Record<string, string | Styled>];

const marked = (text: string) => styled('code', styled('mark', ...visible(cutStart(text, 80))));

function homographKey({ kind, script, twin }: Of<'homograph'>): MessageKey {
  if (kind === 'symbol' || (kind === 'unusual' && script === 'common')) return 'findingRareCharacter';
  if (kind === 'unusual') return 'findingTwoScripts';
  if (!twin) return kind === 'variant' ? 'findingRareCharacter' : 'findingStrayLetter';
  if (kind === 'variant' || /\d/.test(twin)) return 'findingVariantLetter';
  if (kind === 'punctuation') return 'findingFalsePunctuation';
  if (script === 'cyrillic') return 'findingCyrillicLetter';
  if (script === 'greek') return 'findingGreekLetter';
  return 'findingForeignLetter';
}

function homograph(finding: Of<'homograph'>): Wording[] {
  const { character, twin, reference } = finding;
  const codePoint = [...character].map(codePointOf).join(' ');
  return [
    [homographKey(finding), { character: marked(character), codePoint, twin: code(twin ?? '') }],
    [reference ? 'findingRealNameNot' : 'findingRealName'],
  ];
}

const LOOK_ALIKES: Record<Of<'look-alike'>['kind'], MessageKey> = {
  letters: 'findingLookAlikeLetters',
  changed: 'findingLookAlikeLetters',
  hyphen: 'findingLookAlikeHyphen',
  swapped: 'findingLookAlikeSwapped',
  added: 'findingLookAlikeAdded',
  dropped: 'findingLookAlikeDropped',
};

function lookAlike({ kind, bait, start, end, original }: Of<'look-alike'>): Wording {
  const written = bait.slice(start, end);
  const middle = written ? [styled('mark', ...visible(written))] : [];
  const name = styled('code', ...visible(bait.slice(0, start)), ...middle, ...visible(bait.slice(end)));
  return [LOOK_ALIKES[kind], { bait: name, written: marked(written), original: code(original) }];
}

const hostOf = ({ destination }: Report) => code(cutStart(destination?.hostKey ?? '', 80));

function textMismatch({ goes, claim }: Of<'text-mismatch'>, report: Report): Wording {
  if (claim && (goes === 'hidden' || goes === 'forwarder'))
    return ['findingTextOtherClaim', { claim: siteName(claim) }];
  if (goes === 'open-host') return ['findingTextOpenHost', { host: hostOf(report) }];
  if (goes === 'no-site') return ['findingTextNoSite'];
  return [goes === 'hidden' ? 'findingTextHidden' : 'findingTextElsewhere'];
}

function brandClaim({ brand, place, goes }: Of<'brand-claim'>, report: Report): Wording {
  const keys: Record<typeof goes, MessageKey> = {
    elsewhere: place === 'text' ? 'findingBrandInText' : 'findingBrandInAddress',
    'open-host': 'findingBrandOpenHost',
    hidden: 'findingBrandHidden',
    mail: 'findingBrandInMail',
  };
  return [keys[goes], { brand: code(brand), host: hostOf(report) }];
}

function wordingsOf(finding: Finding, report: Report): Wording[] {
  switch (finding.id) {
    case 'site-as-user':
      if (finding.bait) return [['findingSiteAsUser', { bait: marked(finding.bait) }]];
      return [[finding.reference ? 'findingKnownSiteAsPassword' : 'findingSiteAsPassword']];
    case 'credentials':
      return [[finding.isMisleading ? 'findingMisleadingCredentials' : 'findingCredentials']];
    case 'embedded-site':
      return [
        [finding.form === 'hyphens' ? 'findingHyphenatedSite' : 'findingEmbeddedSite', { bait: marked(finding.bait) }],
      ];
    case 'homograph':
      return homograph(finding);
    case 'look-alike':
      return [lookAlike(finding)];
    case 'bait-word':
      return [['findingBaitWord', { bait: marked(finding.bait) }]];
    case 'text-mismatch':
      return [textMismatch(finding, report)];
    case 'mail-mismatch':
      return [['findingMailMismatch', { recipient: siteName(finding.recipient) }]];
    case 'disguised-ip':
      return [['findingDisguisedIp', { bait: marked(finding.bait), address: siteName(finding.address) }]];
    case 'direction-override': {
      const codePoint = codePointOf(finding.character);
      if (!finding.ending) return [['findingDirectionOverride', { codePoint }]];
      return [['findingReversedProgram', { codePoint, ending: marked(`.${finding.ending}`) }]];
    }
    case 'disguised-program':
      return [['findingDisguisedProgram', { shown: code(`.${finding.shown}`), ending: marked(`.${finding.ending}`) }]];
    case 'data-page':
      return [['findingDataPage']];
    case 'brand-claim':
      return [brandClaim(finding, report)];
    case 'network-share':
      return [[finding.kind === 'share' ? 'findingNetworkShare' : 'findingWindowsSearch']];
    case 'unread':
      return [[finding.part === 'text' ? 'findingUnreadText' : 'findingUnreadTargets']];
  }
}

export function findingSentence(t: Translate, finding: Finding, report: Report): Phrase {
  const names = { site: siteName(finding.site ?? ''), reference: code(finding.reference ?? '', 253) };
  const lead: Wording[] = finding.isClaim ? [['findingInClaim']] : [];
  return joinPhrases(
    [...lead, ...wordingsOf(finding, report)].map(([key, values]) => say(t, key, { ...names, ...values })),
    ' ',
  );
}
