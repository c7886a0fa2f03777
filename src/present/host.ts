import type { Address, Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { type Phrase, type Styled, styled } from './phrase.ts';
import { code, cutStart, visible } from './visible.ts';

/** DNS allows no longer name, so no site that can exist is ever cut. */
const LONGEST_NAME = 253;

export const siteName = (site: string): Styled =>
  styled('code', styled('site', ...visible(cutStart(site, LONGEST_NAME))));

type Highlight = { start: number; end: number };

const warningsAt = ({ findings }: Report, hop: number) =>
  findings.filter((finding) => finding.hop === hop && isWarning(finding.severity));

export const hostMarks = (report: Report, hop: number): Highlight[] =>
  warningsAt(report, hop).flatMap(({ marks }) => marks.filter(({ part }) => part === 'host'));

/** The site in its own script, unless that is how it misleads: then as `xn--`, which nobody mistakes. */
export function siteAt(report: Report, hop: number): string {
  const address = report.wrappers[hop]?.address ?? report.destination;
  if (!address?.site || !address.siteUnicode || !address.hostUnicode) return '';
  const siteStart = address.hostUnicode.length - address.siteUnicode.length;
  return hostMarks(report, hop).some(({ end }) => end > siteStart) ? address.site : address.siteUnicode;
}

/** The shortest name for where a link ends: its last site that can be seen, or else its recipient or scheme. */
export function placeName(report: Report): Styled {
  const site = siteAt(report, report.wrappers.length - (report.destination ? 0 : 1));
  const content = report.link?.content;
  const recipient = content?.kind === 'mail' ? content.recipients[0] : undefined;
  return site ? siteName(site) : code(recipient ?? `${report.link?.scheme}:`, 320);
}

/** Highlights the marked parts of `text`, a part of the host that starts at `offset`. */
function marked(text: string, offset: number, marks: Highlight[]): Phrase {
  const borders = marks.flatMap(({ start, end }) => [start - offset, end - offset]);
  const cuts = [...new Set([0, ...borders.filter((at) => at > 0 && at < text.length)])].sort((a, b) => a - b);
  return cuts.flatMap((from, index) => {
    const piece = visible(text.slice(from, cuts[index + 1]));
    return marks.some(({ start, end }) => from + offset >= start && from + offset < end)
      ? [styled('mark', ...piece)]
      : piece;
  });
}

/** The host with its site emphasised. Only what stands before the site is shortened, from the left. */
export function hostName({ hostUnicode, siteUnicode }: Address, most: number, marks: Highlight[] = []): Styled {
  const host = hostUnicode ?? '';
  const siteStart = host.length - (siteUnicode ?? '').length;
  const site = cutStart(host.slice(siteStart), LONGEST_NAME);
  const before = cutStart(host.slice(0, siteStart), Math.max(most - site.length, 8));
  return styled(
    'code',
    ...(before ? [styled('faint', ...marked(before, siteStart - before.length, marks))] : []),
    styled('site', ...marked(site, host.length - site.length, marks)),
  );
}
