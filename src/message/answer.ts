// One answer for a whole message: the worst of its links and its senders, and whether all of it was read.
import type { Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { isSilenced } from '../core/trust.ts';
import { readSite } from '../core/url/site-list.ts';
import type { Contents, Envelope, Link, Place, Skipped } from '../reader/contents.ts';
import { isForward } from '../reader/forward.ts';

export type MessageVerdict = 'danger' | 'caution' | 'incomplete' | 'clear';

/** Analyses an address with the user's settings, and guards `protect` too. */
export type JudgeSender = (href: string, protect: string[]) => Report;

export interface Sender {
  header: 'from' | 'reply-to';
  address: string;
  report: Report;
}

/** No honest header names more, and each sender is compared with each recipient. */
const MOST_ADDRESSES = 100;

const sitesOf = (addresses: string[]) =>
  [...new Set(addresses.flatMap((address) => readSite(address) ?? []))].slice(0, MOST_ADDRESSES);

/** Is filled a batch at a time, and keeps only what the answer names. */
export class MessageAnswer {
  linkCount = 0;
  pictureCount = 0;
  /** By address and label, so that a repeated link is named once. */
  readonly #warnings = new Map<string, { link: Link; report: Report }>();
  /** Where the other links end, and whether each leads on from there unseen. */
  readonly otherSites = new Map<string, { isHidden: boolean }>();
  readonly senders: Sender[] = [];
  readonly unread: Skipped[] = [];
  readonly #envelopes: (Envelope & Place)[] = [];

  addLink(link: Link, report: Report): void {
    const { verdict, findings, destination, wrappers, hidden, forwards } = report;
    this.linkCount++;
    const end = destination ?? wrappers.at(-1)?.address;
    if (verdict !== 'clear' || findings.some(isSilenced)) {
      this.#warnings.set(`${link.href} ${link.text} ${link.takesPassword}`, { link, report });
    } else if (end) {
      const site = end.site ?? `${end.scheme}:`;
      const isHidden = Boolean(hidden || forwards || this.otherSites.get(site)?.isHidden);
      this.otherSites.set(site, { isHidden });
    }
  }

  /** Takes all of a batch but its links. */
  addRest({ skipped, pictures, envelopes }: Contents, judge: JudgeSender): void {
    this.pictureCount += pictures.length;
    for (const part of skipped) this.unread.push(part);
    for (const envelope of envelopes) {
      this.#envelopes.push(envelope);
      this.#judgeSenders(envelope, judge);
    }
  }

  /** Every sender is judged, a forwarder too, since a scam can pose as a forward. */
  #judgeSenders({ from, replyTo, to }: Envelope, judge: JudgeSender): void {
    const recipients = sitesOf([...to, ...(this.#envelopes[0]?.to ?? [])]);
    const headers = [
      ['from', from],
      ['reply-to', replyTo],
    ] as const;
    for (const [header, addresses] of headers) {
      for (const address of addresses.slice(0, MOST_ADDRESSES)) {
        // A sender who also writes to himself must not make his own domain a protected one.
        const own = readSite(address);
        const protect = recipients.filter((site) => site !== own);
        const report = judge(`mailto:${encodeURIComponent(address).replaceAll('%40', '@')}`, protect);
        if (isWarning(report.verdict)) this.senders.push({ header, address, report });
      }
    }
  }

  /** The worst first. Broken links are last. */
  get warnings(): { link: Link; report: Report }[] {
    const rank = ({ report }: { report: Report }) => ['caution', 'danger'].indexOf(report.verdict);
    return [...this.#warnings.values()].sort((a, b) => rank(b) - rank(a));
  }

  /** The message itself, or the first that it forwards; a forward of a forward is followed. */
  get original(): (Envelope & Place) | undefined {
    const forwarded = this.#envelopes.slice(1);
    return forwarded.find(({ subject }) => !isForward(subject)) ?? forwarded.at(-1) ?? this.#envelopes[0];
  }

  get forwarder(): Envelope | undefined {
    return this.#envelopes.length > 1 ? this.#envelopes[0] : undefined;
  }

  get verdict(): MessageVerdict {
    const verdicts = [...this.#warnings.values(), ...this.senders].map(({ report }) => report.verdict);
    if (verdicts.includes('danger')) return 'danger';
    if (verdicts.includes('caution') || this.unread.some(({ reason }) => reason === 'password-form')) return 'caution';
    return this.unread.length ? 'incomplete' : 'clear';
  }
}
