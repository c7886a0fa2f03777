import type { Address } from '../core/report.ts';
import { type Styled, styled } from './phrase.ts';
import { cutStart, visible } from './visible.ts';

/** DNS allows no longer name, so no site that can exist is ever cut. */
const LONGEST_NAME = 253;

export const siteName = (site: string): Styled =>
  styled('code', styled('site', ...visible(cutStart(site, LONGEST_NAME))));

/** The host with its site emphasised. Only what stands before the site is shortened, from the left. */
export function hostName({ hostUnicode, siteUnicode }: Address, most: number): Styled {
  const site = siteUnicode ?? '';
  const before = (hostUnicode ?? '').slice(0, -site.length);
  const faint = styled('faint', ...visible(cutStart(before, Math.max(most - site.length, 8))));
  return styled('code', ...(before ? [faint] : []), ...siteName(site).content);
}
