// The one function that decides what happens in a tab. The worker only stores its state and runs its effects.
import { pageIdentity } from '../rules/page.ts';
import { arrive } from './arrive.ts';
import type { Circumstances, Effect, Event, Outcome } from './events.ts';
import { enterForm, sendForm } from './form.ts';
import { isHeld, NEW_JOURNEY, type State, visitAt, withEntry } from './state.ts';
import { pendingClick, recentClicks } from './way.ts';

/** How long the warning has to take a page's place. A page can prevent that, and is then asked about in another tab. */
const REPLACING_MS = 1000;

function askAgain(state: State, entries: number, { source, settings, now }: Circumstances): Outcome {
  const { warned } = state.journey;
  if (!warned || !isHeld(state.journey, settings)) return { ...state, effects: [{ type: 'hold', isHeld: false }] };
  const isBeingReplaced = warned.kind === 'stop' && now - warned.at < REPLACING_MS;
  const journey = { ...state.journey, warned: { ...warned, entries } };
  return { ...state, journey, effects: source.isInFront && !isBeingReplaced ? [{ type: 'ask' }] : [] };
}

type Answer = Extract<Event, { type: 'answer' }>;

/** A warning in the page's place leaves that by itself, since only it knows where it stands in the tab's history. */
function goBack(state: State, { warned, isInPlace }: Answer): Outcome {
  const journey = { ...state.journey, hold: state.journey.hold && ('leaving' as const) };
  if (isInPlace) return { ...state, journey, effects: [] };
  const { href, way, isRevisit } = warned.visit;
  const { entries } = journey.warned ?? warned;
  // A real step back keeps the earlier page as it was.
  const isOneStep = visitAt(journey, href) !== undefined && way.start?.entries === entries - 1 && !isRevisit;
  const effects: Effect[] = [
    { type: 'leave', start: way.start, isOneStep },
    { type: 'closeQuestion', showsPage: way.start !== null },
  ];
  return { ...state, journey, effects };
}

/** Only the identity that was asked about is accepted, whatever the tab has done since. */
function goOn(state: State, { warned: { page, visit }, isInPlace }: Answer, { settings, now }: Circumstances): Outcome {
  const accepting = { ...state.journey, accepted: withEntry(state.journey.accepted, pageIdentity(page.href)) };
  const isStillHeld = isHeld(accepting, settings);
  const effects: Effect[] = [
    { type: 'hold', isHeld: isStillHeld },
    ...(isInPlace ? [] : [{ type: 'closeQuestion', showsPage: true } as const]),
    { type: 'record', warning: { page, link: visit.way.link, at: now, wentOn: true } },
  ];
  return { ...state, journey: isStillHeld ? accepting : { ...accepting, hold: null }, effects };
}

export function step(state: State, event: Event, circumstances: Circumstances): Outcome {
  const { source, settings, now } = circumstances;
  const { journey, clicks } = state;
  switch (event.type) {
    case 'click': {
      const click = pendingClick(event.followed, source, settings);
      return { journey, clicks: click ? recentClicks([...clicks, click], now) : clicks, effects: [] };
    }
    case 'depart':
      return { journey: source.isTopFrame ? { ...journey, departure: event.departure } : journey, clicks, effects: [] };
    case 'arrive':
      return arrive(state, event.arrival, circumstances);
    case 'form':
      return enterForm(state, event.form, circumstances);
    case 'send':
      return sendForm(state, event.form, circumstances);
    case 'blocked':
      return askAgain(state, event.entries, circumstances);
    case 'answer':
      return event.goesOn ? goOn(state, event, circumstances) : goBack(state, event);
    case 'close':
      return {
        journey: NEW_JOURNEY,
        clicks: clicks.filter(({ tabId }) => tabId !== source.tabId),
        effects: journey.warned ? [{ type: 'closeQuestion', showsPage: false }] : [],
      };
  }
}
