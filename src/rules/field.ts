// What happens at a field for a secret: a warning page, a question, one calm line, or nothing.
import type { Address, Asking, Report } from '../core/report.ts';
import { listingOf, ownerOf, sameOwner } from '../core/sites/owner.ts';
import { isTrusted } from '../core/trust.ts';
import { hostingOf } from '../core/url/open-hosts.ts';
import { pageAddress } from '../core/url/page.ts';
import type { Settings } from '../settings/model.ts';
import { reasonToStop, type TabPages, visitAt } from './arrival.ts';
import { isPaused } from './judge.ts';
import { mayGoOn, type OpenPage, pageWarning, siteKey } from './page.ts';

/** Where a secret is asked for. The addresses are the browser's, and not remembered ones. */
export interface FieldFacts {
  secret: Asking['secret'];
  tab: { href: string; title: string | undefined };
  /** Set if the field lies in a frame that has an address of its own. */
  frame?: { href: string; title: string } | undefined;
  pages: TabPages;
}

export type FieldOutcome =
  | { does: 'nothing' }
  | { does: 'stop' | 'ask'; page: OpenPage; report: Report }
  /** `address` is whose field it is. The user has gone on past any warning about it. */
  | { does: 'allow'; address: Address; isWarned: boolean };

/** Everyone knows it, or the user does. */
export function isFamiliar(address: Address, { protectedSites, trustedHosts }: Settings): boolean {
  if (isTrusted(address, trustedHosts) || ownerOf(address).kind === 'local') return true;
  const own = signInSite(address) ?? '';
  return protectedSites.includes(own) || (!address.isOpenHost && listingOf(address) !== undefined);
}

/** What a sign-in is remembered as: the site, or a tenant. Null on a host that all its users share. */
export const signInSite = (address: Address) =>
  (address.isOpenHost ? hostingOf(address)?.tenant : address.site) ?? null;

export function decideField({ secret, tab, frame, pages }: FieldFacts, settings: Settings): FieldOutcome {
  const outer = pageAddress(tab.href);
  if (!outer || isPaused(tab.href, settings)) return { does: 'nothing' };
  const stop = reasonToStop(tab.href, pages, settings);
  if (stop) return { does: 'stop', page: { href: tab.href, promise: null }, report: stop };

  const promise = visitAt(pages, tab.href)?.way.promise ?? null;
  const candidates: OpenPage[] = [{ href: tab.href, promise, asking: { secret, title: tab.title } }];
  const inner = pageAddress(frame?.href);
  // A payment provider's frame, and a bank's for 3-D Secure, bear other brands honestly. So only a password is asked
  // in the frame's own name.
  const asksItself = secret === 'password';
  if (frame) {
    const asking = asksItself ? { secret, title: frame.title } : undefined;
    candidates.push({ href: frame.href, promise: null, asking });
  }
  const warnings = candidates.flatMap((page) => {
    const report = pageWarning(page, settings);
    return report ? { page, report } : [];
  });
  const open = warnings.filter(
    ({ page, report }) => !pages.accepted.includes(siteKey(page.href)) || !mayGoOn(report, settings, 'question'),
  );
  const worst = open.find(({ report }) => report.verdict === 'danger') ?? open[0];
  if (worst) return { does: 'ask', ...worst };
  const isFramed = inner && asksItself && !sameOwner(inner, outer) && !isFamiliar(inner, settings);
  const address = isFramed ? inner : outer;
  return address.site ? { does: 'allow', address, isWarned: warnings.length > 0 } : { does: 'nothing' };
}

/** Whether the site is worth naming, if the user has not signed in there before. */
export function wantsLine(address: Address, { tab, pages }: FieldFacts, settings: Settings): boolean {
  const visit = visitAt(pages, tab.href);
  if (!settings.nameSite || settings.showCard === 'never' || !visit || visit.isNamed) return false;
  return visit.way.by !== 'user' && !isFamiliar(address, settings);
}
