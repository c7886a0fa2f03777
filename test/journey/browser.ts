// Plays events to the reducer as a browser's tabs would, and keeps the state as the worker does.
import { isHeld, NEW_JOURNEY, tabWarning } from '../../src/journey/state.ts';
import { step } from '../../src/journey/step.ts';
import { DEFAULTS } from '../../src/settings/model.ts';

export const MAIL = 'https://mail.example.org/';
export const SHOP = 'https://harbour-roofing.example/a';
export const DECEPTIVE = 'https://www.paypal.com.verify-id.example/login';
export const CLAIM = 'Sign in to your Microsoft account';
export const USER = { type: 'text', name: 'user' };
export const PASSWORD = { type: 'password' };

class Tab {
  journey = NEW_JOURNEY;
  entries = 0;

  constructor(browser, source, opener) {
    Object.assign(this, { browser, source, opener });
  }

  send(event, source = {}) {
    const { browser, journey, opener, href } = this;
    browser.now += 10;
    const { settings, now, clicks } = browser;
    const from = { isTopFrame: true, isInFront: true, url: href, tabUrl: href, ...this.source, ...source };
    const outcome = step({ journey, clicks, opener: opener?.journey }, event, { source: from, settings, now });
    // As through storage.
    [this.journey, browser.clicks] = JSON.parse(JSON.stringify([outcome.journey, outcome.clicks]));
    const effect = (type) => outcome.effects.find((each) => each.type === type);
    const report = tabWarning(this.journey, href, settings)?.report;
    return {
      ...outcome,
      effect,
      report,
      verdict: report?.verdict ?? 'clear',
      isHeld: isHeld(this.journey, settings),
      isStopped: effect('stop') !== undefined,
      /** `stop`, `ask`, the host that the line names, or `nothing`. */
      does: (effect('stop') ?? effect('ask'))?.type ?? outcome.named?.address.hostKey ?? 'nothing',
    };
  }

  /** With no click before it, this is a typed address. */
  arrive(href, more = {}) {
    this.href = href;
    if (!more.by) this.entries++;
    const arrival = { by: 'navigation', startedAt: this.browser.now + 1, entries: this.entries, referrer: '', ...more };
    return this.send({ type: 'arrive', arrival });
  }

  click(link, isConfirmed = false) {
    const followed = { link: { page: this.href, ...link }, clickedAt: this.browser.now, isConfirmed };
    this.send({ type: 'click', followed });
    return this;
  }

  /** Clicks a link that ends on `href`. */
  follow(href, link = {}, isConfirmed = false) {
    return this.click({ href, text: 'Read more', ...link }, isConfirmed).arrive(href);
  }

  forward(href) {
    this.send({ type: 'depart', departure: { at: this.browser.now, isForward: true, isPost: false } });
    return this.arrive(href);
  }

  /** `frame` is the address and the title of the frame that holds the form. */
  enter({ title = 'Sign in', frame, type = 'form', source, ...more } = {}) {
    const signs = { title: frame ? frame.title : title };
    const form = {
      fields: [PASSWORD],
      move: 'field',
      signs,
      hasAllSigns: true,
      isByUser: true,
      entries: this.entries,
      ...more,
    };
    return this.send(
      { type, form },
      { ...source, ...(frame && { isTopFrame: false, url: frame.href, tabSigns: { title } }) },
    );
  }

  press(source) {
    return this.send({ type: 'blocked', entries: this.entries }, source);
  }

  answer(goesOn, warned = this.journey.warned) {
    return this.send({ type: 'answer', warned, goesOn, isInPlace: warned.kind === 'stop' });
  }

  open() {
    return this.browser.newTab({ openerTabId: this.source.tabId }, this);
  }
}

export function startBrowser(settings = {}) {
  let tabs = 0;
  const browser = {
    settings: { ...DEFAULTS, ...settings },
    now: 100_000,
    clicks: [],
    newTab: (source = {}, opener = undefined) => new Tab(browser, { tabId: ++tabs, ...source }, opener),
  };
  return browser;
}

export function atMail(settings = {}, source = {}) {
  const tab = startBrowser(settings).newTab(source);
  tab.arrive(MAIL);
  return tab;
}

/** A tab that a link in a mail has led to `href`. */
export function at(href, settings = {}, source = {}) {
  const tab = atMail(settings, source);
  tab.follow(href);
  return tab;
}
