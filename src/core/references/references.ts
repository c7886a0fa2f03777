import { asLatin, isAscii, shapeOf } from '../reading/letters.ts';
import { toUnicode } from '../url/host.ts';
import { lettersOf } from './name-index.ts';
import { listedNear, listedSite, listedWithShape, type Reference } from './organisations.ts';
import { type OwnSites, referenceTo } from './own-sites.ts';
import { type Host, listingOf, openHostOf } from './owner.ts';

export const displayed = ({ domain }: Reference) => toUnicode(domain);

/** Well known or protected: a site that is worth imitating. */
export const isGuarded = ({ source }: Reference) => source === 'list' || source === 'protect';

/** Whether the host is the reference's own, or its organisation's. Where anyone can publish, only the name itself is. */
export function belongsTo(host: Host, reference: Reference): boolean {
  if (host.site === reference.domain) return true;
  const owner = reference.owner ?? listedSite(reference.domain)?.owner;
  const listing = listingOf(host);
  // The many bodies under `gov.uk` share that name, but not each other's.
  if (listing?.domain === host.suffix) return listing === reference;
  return listing !== undefined && listing.owner === owner && !openHostOf(host);
}

/** The sites that one link is compared with: the listed ones, the user's own, the page's and the one in its text. */
export class References {
  readonly #own: OwnSites | null;
  readonly #nearby: { reference: Reference; shape: string }[] = [];

  constructor(own: OwnSites | null, page: Host | null, named: Host | null) {
    this.#own = own;
    for (const reference of [named && referenceTo(named, 'text'), page && referenceTo(page, 'page')]) {
      if (reference) this.#nearby.push({ reference, shape: shapeOf(asLatin(reference.name)) });
    }
  }

  /** The entry of the list or of the user's own sites that covers the host. */
  guarding(host: Host): Reference | undefined {
    return this.#own?.domains.get(host.site ?? '') ?? listingOf(host);
  }

  /** The guarded site that a reader takes the host for: its own entry, or the one that it spells in look-alikes. */
  takenFor(host: Host): Reference | undefined {
    const name = referenceTo(host, 'text')?.name ?? '';
    const isTwin = (one: Reference) =>
      isGuarded(one) && one.suffix === host.suffix && (name.length > 4 || !isAscii(name));
    return this.guarding(host) ?? this.withShape(shapeOf(asLatin(name))).find(isTwin);
  }

  withShape(shape: string): readonly Reference[] {
    let found = listedWithShape(shape) ?? [];
    const own = this.#own?.byShape.get(shape);
    if (own) found = [...own, ...found];
    for (const nearby of this.#nearby) if (nearby.shape === shape) found = [...found, nearby.reference];
    return found;
  }

  /** The letters of the references' names that may be one slip away from `letters`. */
  near(letters: string): string[] {
    const nearby = this.#nearby.map(({ reference }) => lettersOf(reference));
    return [...(this.#own?.near(letters) ?? []), ...listedNear(letters), ...nearby];
  }

  /** Of the references with this shape, the one that the host would be taken for; none if the host is its owner's. */
  imitatedBy(host: Host, shape: string, written = ''): Reference | undefined {
    const all = this.withShape(shape);
    if (!all.length || all.some((reference) => belongsTo(host, reference) && isGuarded(reference))) return undefined;
    const foreign = all.filter((reference) => reference.domain !== host.site);
    // Two names can share a shape, as `id` and `lcl` do.
    const spelt = foreign.filter(({ name }) => written.includes(name)).sort((a, b) => b.name.length - a.name.length);
    const others = spelt.length ? spelt : foreign;
    return others.find(({ suffix }) => suffix === host.suffix) ?? others[0];
  }
}

let last: { own: OwnSites | null; page: Host | null; references: References } | undefined;

/** The same object for as long as the page and the user's sites stay the same and the text names no site. */
export function referencesFor(own: OwnSites | null, page: Host | null, named: Host | null): References {
  if (named) return new References(own, page, named);
  if (last?.own !== own || last.page !== page) last = { own, page, references: new References(own, page, null) };
  return last.references;
}
