// A page has arrived: which visit it belongs to, and whether it may stay.
import { pageIdentity, pageWarning } from '../rules/page.ts';
import type { Circumstances, Effect, Outcome } from './events.ts';
import { isOneVisit, type Journey, mustStop, pageOf, type State, type Visit, visitAt, withEntry } from './state.ts';
import {
  type Arrival,
  beganSoonAfter,
  isNewTab,
  newWay,
  type PendingClick,
  possibleClicks,
  recentClicks,
} from './way.ts';

const MOST_VISITS = 6;

/** A page that forwards at once may be gone before it can say so, or before the worker has heard of it. */
const isForwarded = (arrival: Arrival, { visits: [last], departure }: Journey) =>
  arrival.by === 'navigation' &&
  last !== undefined &&
  (arrival.startedAt < last.at || Boolean(departure?.isForward && beganSoonAfter(departure, arrival)));

const stoppedHref = ({ warned }: Journey) => (warned?.kind === 'stop' ? warned.page.href : undefined);

interface Landing {
  arrival: Arrival;
  /** Where the tab really ended. */
  href: string;
  click: PendingClick | undefined;
  now: number;
}

function visitFor({ arrival, href, click, now }: Landing, before: Journey, opener: Journey | undefined): Visit {
  const { visits, departure } = before;
  const [last] = visits;
  const isHere = (visit: Visit | undefined): visit is Visit => isOneVisit(visit?.href, href);
  const isPost = Boolean(click?.isPost || (departure?.isPost && beganSoonAfter(departure, arrival)));
  const page = { href, at: now, isPost, isRevisit: arrival.by === 'history' };
  if (last?.href === href && arrival.by === 'reload') return last;
  const known = arrival.by === 'history' ? visits.find(isHere) : isHere(last) && last;
  if (known) {
    const { questioned, ...rest } = known;
    return { ...(pageIdentity(known.href) === pageIdentity(href) ? known : rest), ...page };
  }
  if (last && !click && isForwarded(arrival, before)) return { ...page, way: last.way, isRevisit: last.isRevisit };
  const [maker] = opener?.visits ?? [];
  if (isHere(maker)) return { ...page, way: { ...maker.way, start: null }, claimed: maker.claimed ?? [] };
  // "Go back" must not lead to a page that was stopped, so the way starts before that one.
  const previous = last && last.href === stoppedHref(before) ? last.way.start?.href : last?.href;
  const way = newWay(arrival, click, previous);
  const isOwnReferrer = !click && isOneVisit(arrival.referrer, href);
  return { ...page, way: isOwnReferrer ? { ...way, by: 'user', from: null } : way };
}

/** Whether going back from the warning has led into the page that it stopped. A second warning would trap the user. */
function isTrap(arrival: Arrival, visit: Visit, before: Journey): boolean {
  const isFromWarning = arrival.by === 'history' ? visitAt(before, visit.href) : arrival.by === 'navigation';
  return visit.isRevisit && Boolean(isFromWarning) && isOneVisit(stoppedHref(before), visit.href);
}

export function arrive(state: State, arrival: Arrival, { source, settings, now }: Circumstances): Outcome {
  const { journey: before } = state;
  const { url: href } = source;
  if (!source.isTopFrame || !href) return { ...state, effects: [] };
  const identity = pageIdentity(href);
  // An old tab keeps its opener, which has nothing to do with where it goes later.
  const opener = isNewTab(arrival) ? state.opener : undefined;
  const possible = possibleClicks(arrival, source, state.clicks);
  // In doubt, the click that gives the least alarm is taken.
  const click =
    possible.find(({ isConfirmed }) => isConfirmed) ??
    possible.find(({ promise }) => !promise || !pageWarning({ href, promise }, settings)) ??
    possible.at(-1);
  const clicks = recentClicks(state.clicks, now).filter((each) => each !== click);

  const visit = visitFor({ arrival, href, click, now }, before, opener);
  const earlier = before.visits.filter((each) => (each.way.promise || each.claimed) && !isOneVisit(each.href, href));
  const journey: Journey = {
    visits: [visit, ...earlier].slice(0, MOST_VISITS),
    departure: null,
    warned: before.warned,
    // A page cannot get out of its question by loading another of its site.
    hold: before.hold === 'asking' && visitAt(before, href) ? 'asking' : null,
    opened: click?.isConfirmed ? withEntry(before.opened, identity) : before.opened,
    accepted: opener?.accepted.includes(identity) ? withEntry(before.accepted, identity) : before.accepted,
  };

  const page = pageOf(visit);
  const isStopped = mustStop(href, journey, settings);
  const isNewPage = arrival.by !== 'reload';
  const effects: Effect[] = [...(isNewPage ? [{ type: 'newPage' } as const] : []), { type: 'badge', href }];
  if (isStopped || (isNewPage && pageWarning(page, settings))) {
    const wentOn = [...journey.opened, ...journey.accepted].includes(identity) && !isStopped;
    effects.push({ type: 'record', warning: { page, link: visit.way.link, at: now, wentOn } });
  }
  if (!isStopped) return { journey, clicks, effects };
  effects.push(
    isTrap(arrival, visit, before) ? { type: 'leave', start: visit.way.start, isOneStep: false } : { type: 'stop' },
  );
  const warned = { kind: 'stop', page, visit, at: now, entries: arrival.entries } as const;
  return { journey: { ...journey, warned, hold: 'asking' }, clicks, effects };
}
