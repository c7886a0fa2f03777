// What happens at a form that shows a field for a secret: a warning page, a question, one calm line, or nothing.
import type { Address, Secret } from '../core/report.ts';
import { listingOf, ownerOf, sameOwner } from '../core/sites/owner.ts';
import { isTrusted } from '../core/trust.ts';
import { hostingOf } from '../core/url/open-hosts.ts';
import { isMadeByScript, pageAddress } from '../core/url/page.ts';
import { isPaused } from '../rules/judge.ts';
import { type OpenPage, pageIdentity, pageWarning } from '../rules/page.ts';
import { isSearchBox, secretOf, secretOfForm } from '../rules/secret.ts';
import type { Settings } from '../settings/model.ts';
import type { Circumstances, Effect, Form, Outcome, Source } from './events.ts';
import {
  isHeld,
  type Journey,
  mustStop,
  type State,
  unansweredWarning,
  type Visit,
  visitAt,
  type Warned,
} from './state.ts';

const MOST_CLAIMS = 4;

/** What a sign-in is remembered as: the site, or a tenant. Null on a host that all its users share. */
export const signInSite = (address: Address) =>
  (address.isOpenHost ? hostingOf(address)?.tenant : address.site) ?? null;

/** A familiar site needs no line that names it: it is well known, local, or one that the user has listed. */
function isFamiliar(address: Address, { protectedSites, trustedHosts }: Settings): boolean {
  if (isTrusted(address, trustedHosts) || ownerOf(address).kind === 'local') return true;
  const own = signInSite(address) ?? '';
  return protectedSites.includes(own) || (!address.isOpenHost && listingOf(address) !== undefined);
}

/**
 * The visit at the address that the browser gives, since a page's arrival may never have been reported. A page that a
 * script made, and that has no origin, counts as the tab's last page or its opener's.
 */
function presentVisit({ journey, opener }: State, { source, now }: Circumstances): Visit {
  const given = source.isTopFrame ? source.url : source.tabUrl;
  const [last] = journey.visits;
  const hasAddress = given && !isMadeByScript(given);
  const href = hasAddress ? given : ((last ?? opener?.visits[0])?.href ?? source.url ?? '');
  const known = visitAt(journey, href);
  if (known) return { ...known, href };
  const start = last ? { href: last.href, entries: null } : null;
  const way = { by: 'page', from: null, link: null, promise: null, start } as const;
  return { href, way, at: now, isPost: false, isRevisit: false };
}

const withVisit = (journey: Journey, visit: Visit): Journey => ({
  ...journey,
  visits: [visit, ...journey.visits.filter((each) => each !== visitAt(journey, visit.href))],
});

/** Who asks for the secret: the tab's page and the form's frame, as they present themselves now and did earlier. */
function askers({ signs }: Form, secret: Secret, visit: Visit, { isTopFrame, url, tabSigns }: Source): OpenPage[] {
  const asking = { ...(isTopFrame ? signs : tabSigns), secret };
  const present: OpenPage[] = [{ href: visit.href, promise: visit.way.promise, asking }];
  // A payment provider's frame, and a bank's for 3-D Secure, bear other brands honestly. So only a password is asked
  // in the frame's own name.
  if (!isTopFrame && url) {
    present.push({ href: url, promise: null, asking: secret === 'password' ? { ...signs, secret } : undefined });
  }
  const identities = present.filter((page) => page.asking).map(({ href }) => pageIdentity(href));
  const earlier = (visit.claimed ?? []).filter(({ href }) => identities.includes(pageIdentity(href)));
  return [...present, ...earlier.map((page) => ({ ...page, asking: { ...page.asking, secret } }))];
}

/** Whose field it is: a stranger's frame that wants a password, or else the tab's page. */
function fieldOwner(secret: Secret, visit: Visit, { source, settings }: Circumstances): Address | null {
  const outer = pageAddress(visit.href);
  const inner = source.isTopFrame || secret !== 'password' ? null : pageAddress(source.url);
  const owner = outer && inner && !sameOwner(inner, outer) && !isFamiliar(inner, settings) ? inner : outer;
  return owner?.site ? owner : null;
}

function withClaim(visit: Visit, page: OpenPage): Visit {
  const others = (visit.claimed ?? []).filter(({ href }) => pageIdentity(href) !== pageIdentity(page.href));
  return { ...visit, claimed: [page, ...others].slice(0, MOST_CLAIMS) };
}

/** The step before the password asks who the user is. A search box on a page about a brand is no such step. */
const mayBeFirstStep = ({ move, fields }: Form) =>
  (move === 'field' || move === 'button') && fields.slice(0, 1).some((field) => !isSearchBox(field));

function nameSite(state: State, form: Form, visit: Visit, circumstances: Circumstances): Outcome {
  const { source, settings } = circumstances;
  const unchanged = { ...state, effects: [] };
  const entered = form.move === 'field' && form.fields[0] && secretOf(form.fields[0]);
  const secret = entered || secretOfForm(form.fields);
  const address = secret && fieldOwner(secret, visit, circumstances);
  const isWanted = settings.nameSite && settings.showCard !== 'never' && !visit.isNamed && visit.way.by !== 'user';
  if (!address || !isWanted || isFamiliar(address, settings)) return unchanged;
  const namedSite = { address, way: visit.way };
  // An inner frame's line is drawn by the top frame, so it gains nothing by knowing it early.
  if (!entered) return source.isTopFrame ? { ...unchanged, namedNext: namedSite } : unchanged;
  // The line shows once per visit. Count only focus by the user, or a page could use it up unseen.
  const journey = form.isByUser ? withVisit(state.journey, { ...visit, isNamed: true }) : state.journey;
  return { ...unchanged, journey, named: namedSite };
}

/** The page gets no input from here on. */
function hold(state: State, warned: Warned, { source }: Circumstances): Outcome {
  const { kind, page, visit, at } = warned;
  const effects: Effect[] = [{ type: 'hold', isHeld: true }];
  // A tab in the background must not push itself to the front. It asks at the user's first key or press there.
  if (kind === 'stop' || source.isInFront) effects.push({ type: kind === 'stop' ? 'stop' : 'ask' });
  effects.push(
    { type: 'badge', href: visit.href },
    { type: 'record', warning: { page, link: visit.way.link, at, wentOn: false } },
  );
  const journey: Journey = { ...withVisit(state.journey, visit), warned, hold: 'asking' };
  return { ...state, journey, effects, isSuspect: true };
}

export function enterForm(state: State, form: Form, circumstances: Circumstances): Outcome {
  const { source, settings, now } = circumstances;
  const { journey } = state;
  const unchanged = { ...state, effects: [] };
  const visit = presentVisit(state, circumstances);
  if (isHeld(journey, settings)) return { ...unchanged, isSuspect: true };
  if (isPaused(visit.href, settings)) return unchanged;

  const secret = secretOfForm(form.fields);
  const isAsked = secret !== null && form.move !== 'none';
  const when = { at: now, entries: form.entries };
  if (isAsked && mustStop(visit.href, journey, settings)) {
    return hold(state, { kind: 'stop', page: { href: visit.href, promise: null }, visit, ...when }, circumstances);
  }
  // A form with no secret is judged as if it had one, since the page can add one between two keys.
  const pages = askers(form, secret ?? 'password', visit, source);
  const unanswered = pages.flatMap((page) => {
    const report = unansweredWarning(page, journey, settings);
    return report ? { page, report } : [];
  });
  const page = (unanswered.find(({ report }) => report.verdict === 'danger') ?? unanswered[0])?.page;
  if (!page && secret && !form.hasAllSigns) return { ...unchanged, needsSigns: true };
  if (!page) {
    const hasGoneOn = journey.accepted.length > 0 && pages.some((each) => pageWarning(each, settings));
    return hasGoneOn ? unchanged : nameSite(state, form, visit, circumstances);
  }
  const claiming = withClaim(visit, page);
  if (isAsked) {
    return hold(state, { kind: 'question', page, visit: { ...claiming, questioned: page }, ...when }, circumstances);
  }
  const isKept = secret !== null || mayBeFirstStep(form);
  return { ...unchanged, journey: isKept ? withVisit(journey, claiming) : journey, isSuspect: true };
}

/** Nothing is learnt in a private window, or from a page with a warning, even one that the user went on past. */
export function sendForm(state: State, form: Form, circumstances: Circumstances): Outcome {
  const { source, settings } = circumstances;
  const secret = secretOfForm(form.fields);
  const visit = presentVisit(state, circumstances);
  const unchanged = { ...state, effects: [] };
  if (!secret || isPaused(visit.href, settings)) return unchanged;
  const isWarned = askers(form, secret, visit, source).some((page) => pageWarning(page, settings));
  const address =
    settings.rememberSignIns && !source.isPrivate && !isWarned && fieldOwner(secret, visit, circumstances);
  const site = address && signInSite(address);
  const journey = withVisit(state.journey, { ...visit, isNamed: true });
  return { ...state, journey, effects: site ? [{ type: 'rememberSignIn', site }] : [] };
}
