import type { Address, Content, Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { serverInPath } from '../core/url/share.ts';
import { recipientName, siteAt, siteName } from './host.ts';
import { joinPhrases, type Phrase, say, styled, type Translate } from './phrase.ts';
import { code } from './visible.ts';

const MOST_RECIPIENTS = 3;

function contentHeadline(t: Translate, report: Report, content: Content, scheme: string): Phrase | null {
  switch (content.kind) {
    case 'mail': {
      const { recipients } = content;
      const shown = recipients.slice(0, MOST_RECIPIENTS).map((recipient) => [recipientName(report, recipient)]);
      const list = joinPhrases(recipients.length > MOST_RECIPIENTS ? [...shown, ['…']] : shown, ', ');
      return recipients.length ? say(t, 'writesTo', { recipients: styled('code', ...list) }) : say(t, 'writesMail');
    }
    case 'number':
      return say(t, scheme === 'sms' ? 'texts' : 'calls', { number: code(content.number, 40) });
    case 'urn':
      return say(t, 'namesThing');
    case 'data':
      return say(t, 'opensData', { type: code(content.mediaType, 40) });
    case 'blob':
      return content.origin ? say(t, 'opensBlobOf', { origin: siteName(content.origin) }) : say(t, 'opensBlob');
    case 'script':
      return say(t, 'runsScript');
    default:
      return null;
  }
}

/** For any other scheme, only the program that opens it knows what the part after `//` means. */
export const goesToHost = ({ host, defaultPort, scheme }: Address) =>
  host !== null && (defaultPort !== null || scheme === 'file');

export const isBrowserPage = (scheme: string) =>
  /^(?:about|chrome|edge|view-source|chrome-extension|moz-extension)$/.test(scheme);

function hostlessHeadline(t: Translate, report: Report, { content, scheme }: Address): Phrase {
  if (scheme === 'file') return say(t, 'opensFile');
  if (isBrowserPage(scheme)) return say(t, 'opensBrowserPage');
  return (
    (content && contentHeadline(t, report, content, scheme)) ??
    say(t, 'opensProgram', { scheme: code(`${scheme}:`, 40) })
  );
}

/** Where the link ends, in a few words. The site is the first thing that anyone reads. */
export function headlineOf(t: Translate, report: Report): Phrase {
  const { destination, wrappers, findings, link, forwards } = report;
  if (!link) return say(t, 'cannotOpen');
  if (!destination) return say(t, 'hiddenBy', { site: siteName(siteAt(report, wrappers.length - 1)) });
  const server = serverInPath(destination);
  if (server) return say(t, 'opensShare', { server: siteName(server) });
  if (!goesToHost(destination)) return hostlessHeadline(t, report, destination);
  const site = siteName(siteAt(report, wrappers.length));
  const imitated = findings.find((finding) => isWarning(finding.severity) && finding.imitated)?.imitated;
  if (imitated && imitated !== destination.site && imitated !== destination.siteUnicode) {
    return say(t, forwards ? 'goesFirstToNot' : 'goesToNot', { site, imitated: code(imitated, 253) });
  }
  if (forwards) return say(t, 'goesFirstTo', { site });
  const proxy = wrappers.find(({ role }) => role === 'proxy');
  return proxy ? say(t, 'shownThrough', { site, proxy: proxy.name }) : say(t, 'goesTo', { site });
}
