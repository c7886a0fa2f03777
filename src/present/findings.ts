import type { MessageKey } from '../_locales/keys.ts';
import type { Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { listedSite } from '../core/sites/listed.ts';
import { siteName } from './host.ts';
import { joinPhrases, type Phrase, plainText, type Styled, say, styled, type Translate } from './phrase.ts';
import { code, codePointOf, cutStart, visible } from './visible.ts';

type Of<Id> = Extract<Finding, { id: Id }>;
type Wording = [key: MessageKey, values?: Record<string, string | Styled | Phrase>];

const marked = (text: string) => styled('code', styled('mark', ...visible(cutStart(text, 80))));

export const brandName = (brand: string) => plainText(visible(brand));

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

/** "the digit 1", "the letter L": in capitals, since the small letters are what looks alike. */
function spelt(t: Translate, text: string): Phrase {
  const key = text.length > 1 ? 'findingLetters' : /\d/.test(text) ? 'findingDigit' : 'findingLetter';
  return say(t, key, { characters: code([...text.toUpperCase()].join(' ')) });
}

function lookAlike(t: Translate, { kind, bait, start, end, original }: Of<'look-alike'>): Wording {
  const written = bait.slice(start, end);
  const middle = written ? [styled('mark', ...visible(written))] : [];
  const name = styled('code', ...visible(bait.slice(0, start)), ...middle, ...visible(bait.slice(end)));
  return [LOOK_ALIKES[kind], { bait: name, written: spelt(t, written), original: spelt(t, original) }];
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

const ODD_PLACES: Record<Of<'odd-place'>['kind'], MessageKey> = {
  file: 'findingInFileStore',
  form: 'findingInForm',
  builder: 'findingOnBuilder',
  folder: 'findingInFolder',
};

/** Whether the page gives the brand's name as its own, in words. */
export const callsItself = ({ place }: Of<'page-claim'>) => ['title', 'heading', 'logo', 'copyright'].includes(place);

function pageClaim(finding: Of<'page-claim'>): Wording {
  const key = finding.place === 'address' ? 'findingBrandInPage' : 'findingBrandInSigns';
  return [callsItself(finding) ? 'findingBrandInTitle' : key, { brand: brandName(finding.brand) }];
}

function wordingsOf(t: Translate, finding: Finding, report: Report): Wording[] {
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
      return [lookAlike(t, finding)];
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
    case 'page-claim':
      return [pageClaim(finding)];
    case 'recovery-phrase':
      return [['findingRecoveryPhrase']];
    case 'odd-place':
      return [[ODD_PLACES[finding.kind]]];
    case 'addressed-page':
      return [['findingAddressedPage']];
    case 'warned-link':
      return [['findingWarnedLink']];
    case 'warned-page':
      return [[finding.reference ? 'warnedPageNot' : 'warnedPage']];
    case 'message-claim':
      return [finding.brand ? ['findingMessageClaim', { brand: brandName(finding.brand) }] : ['findingMessageTrade']];
    case 'network-share':
      return [[finding.kind === 'share' ? 'findingNetworkShare' : 'findingWindowsSearch']];
    case 'password-form': {
      const content = report.destination?.content;
      const receiver = finding.site ?? (content?.kind === 'mail' ? content.recipients[0] : undefined);
      return [receiver ? ['findingPasswordForm', { site: siteName(receiver) }] : ['findingPasswordFormNoSite']];
    }
    case 'unread':
      return [[finding.part === 'text' ? 'findingUnreadText' : 'findingUnreadTargets']];
  }
}

/** Whoever made a link can name any site in it, so the user is sent only to a site that Whereto or they themselves know. */
export function realSite(warnings: Finding[]): Styled | null {
  const isKnown = (finding: Finding) =>
    ('brand' in finding && !('isUnlisted' in finding && finding.isUnlisted)) ||
    ('isGuarded' in finding && finding.isGuarded) ||
    listedSite(finding.reference ?? '');
  const reference = warnings.find(isKnown)?.reference;
  return reference ? code(reference, 253) : null;
}

export function findingSentence(t: Translate, finding: Finding, report: Report): Phrase {
  const names = { site: siteName(finding.site ?? ''), reference: code(finding.reference ?? '', 253) };
  const lead: Wording[] = finding.isClaim ? [['findingInClaim']] : [];
  return joinPhrases(
    [...lead, ...wordingsOf(t, finding, report)].map(([key, values]) => say(t, key, { ...names, ...values })),
    ' ',
  );
}
