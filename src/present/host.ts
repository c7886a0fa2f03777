// How a host and its site are named in every view.
import type { Address, Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { hostingOf } from '../core/url/open-hosts.ts';
import { parseUrl } from '../core/url/parse.ts';
import { type Phrase, type Styled, styled } from './phrase.ts';
import { maskSecrets } from './secrets.ts';
import { code, cutStart, escaped } from './visible.ts';

/** The longest name that DNS allows, so that no real site's name is ever cut. */
const LONGEST_NAME = 253;

export const siteName = (site: string): Styled =>
  styled('code', styled('site', ...escaped(cutStart(site, LONGEST_NAME))));

/**
 * The part of a host that says whose page it is, in ASCII. That is its site, except where anyone can publish:
 * `weebly.com` or `google.com` would lend the host's good name to a stranger's page.
 */
export function ownerName(address: Address): string {
  const hosting = hostingOf(address);
  return (hosting ? (hosting.tenant ?? address.hostKey) : address.site) ?? '';
}

type Highlight = { start: number; end: number };

/** A host as it is shown. The offsets refer to `text`. */
interface ShownHost {
  text: string;
  ownerStart: number;
  highlights: Highlight[];
}

const NO_HOST: ShownHost = { text: '', ownerStart: 0, highlights: [] };

/** Shows each label of a host in Unicode. A label whose letters imitate others is shown as `xn--…` instead. */
export function shownHost(report: Report, hopIndex: number): ShownHost {
  const address = report.wrappers[hopIndex]?.address ?? report.destination;
  if (!address?.hostKey || !address.hostUnicode) return NO_HOST;
  const marks = report.findings
    .filter(({ id, hop, severity }) => hop === hopIndex && (isWarning(severity) || id === 'homograph'))
    .flatMap(({ id, marks }) => marks.filter(({ part }) => part === 'host').map((mark) => ({ ...mark, id })));
  const asciiLabels = address.hostKey.split('.');
  const ownerIndex = asciiLabels.length - ownerName(address).split('.').length;

  const shown: ShownHost = { text: '', ownerStart: 0, highlights: [] };
  let offset = 0;
  for (const [index, label] of address.hostUnicode.split('.').entries()) {
    if (index) shown.text += '.';
    const at = shown.text.length;
    if (index === ownerIndex) shown.ownerStart = at;
    const ascii = asciiLabels[index] ?? label;
    const labelEnd = offset + label.length;
    const inLabel = marks.filter(({ start, end }) => start <= labelEnd && end > offset);
    const misleads = inLabel.some(({ id, start }) => start < labelEnd && (id === 'homograph' || index >= ownerIndex));
    if (misleads && ascii !== label) {
      shown.highlights.push({ start: at, end: at + ascii.length });
      shown.text += ascii;
    } else {
      for (const { start, end } of inLabel) {
        // A mark that runs on into the next label covers the dot too.
        shown.highlights.push({
          start: at + Math.max(start - offset, 0),
          end: at + Math.min(end - offset, label.length + 1),
        });
      }
      shown.text += label;
    }
    offset = labelEnd + 1;
  }
  return shown;
}

/** The owner's part of a hop's host, as the headline spells it. */
export function siteAt(report: Report, hopIndex: number): string {
  const { text, ownerStart } = shownHost(report, hopIndex);
  return text.slice(ownerStart);
}

/** The shortest name for where a link ends: its last site that can be seen, or else its recipient or scheme. */
export function placeName(report: Report): Styled {
  const site = siteAt(report, report.wrappers.length - (report.destination ? 0 : 1));
  if (site) return siteName(site);
  const { content, scheme } = report.destination ?? report.link ?? {};
  const recipient = content?.kind === 'mail' ? content.recipients[0] : undefined;
  return recipient ? recipientName(report, recipient) : code(`${scheme}:`);
}

/** The end of a mail address says who receives it, so that end is never cut. */
export function recipientName({ findings }: Report, recipient: string): Styled {
  const at = recipient.lastIndexOf('@') + 1;
  const domain = recipient.slice(at);
  const isSuspect = findings.some(({ id }) => id === 'homograph');
  const shown = (isSuspect && parseUrl(`http://${domain}/`)?.hostname) || domain;
  return styled('code', ...escaped(cutStart(maskSecrets(recipient.slice(0, at)), 32)), ...siteName(shown).content);
}

/** Highlights the marked parts of `text`, a part of the host that starts at `offset`. */
function highlighted(text: string, offset: number, highlights: Highlight[]): Phrase {
  const isMarked = (at: number) => highlights.some(({ start, end }) => at + offset >= start && at + offset < end);
  const borders = highlights.flatMap(({ start, end }) => [start - offset, end - offset]);
  const changes = borders.filter((at) => at > 0 && at < text.length && isMarked(at) !== isMarked(at - 1));
  const cuts = [...new Set([0, ...changes])].sort((a, b) => a - b);
  return cuts.flatMap((from, index) => {
    const piece = escaped(text.slice(from, cuts[index + 1]));
    return isMarked(from) ? [styled('mark', ...piece)] : piece;
  });
}

/** A hop's host with its owner emphasised. Only what stands before the owner is shortened, from the left. */
export function hostName(report: Report, hopIndex: number, most: number): Styled {
  const { text, ownerStart, highlights } = shownHost(report, hopIndex);
  const owner = cutStart(text.slice(ownerStart), LONGEST_NAME);
  const before = cutStart(text.slice(0, ownerStart), Math.max(most - owner.length, 8));
  return styled(
    'code',
    ...(before ? [styled('faint', ...highlighted(before, ownerStart - before.length, highlights))] : []),
    styled('site', ...highlighted(owner, text.length - owner.length, highlights)),
  );
}
