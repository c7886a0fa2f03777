import type { Party } from '../claim.ts';
import { type Edit, singleEdit } from '../names/edit-distance.ts';
import { asLatin, isAscii } from '../names/letters.ts';
import { lettersOf, skeletonOf } from '../names/skeleton.ts';
import { type HostParts, toUnicode } from '../url/host.ts';
import { businessSite, listedNear, listedWithSkeleton, type Reference } from './listed.ts';
import { hostOf, listingOf } from './owner.ts';
import { type ProtectedSites, referenceTo } from './protected.ts';

export const displayedDomain = ({ domain }: Party) => toUnicode(domain);

/** In the first tier, or one of the user's own sites: known well enough to the reader to be worth imitating. */
export const isWellKnown = ({ source }: Reference) => source === 'list' || source === 'protect';

/** In either tier, or protected. */
export const isKnown = (reference: Reference) => isWellKnown(reference) || reference.source === 'business';

/** Shorter names in plain letters share a skeleton by chance. */
const SHORTEST_TWIN = 5;

/** A reference that is on no list, with the forms in which its name is compared. */
interface ContextSite {
  reference: Reference;
  letters: string;
  skeleton: string;
}

function contextSite(host: HostParts | null, source: 'page' | 'text'): ContextSite[] {
  const reference = host && referenceTo(host, source);
  if (!reference) return [];
  const letters = lettersOf(reference);
  return [{ reference, letters, skeleton: skeletonOf(letters) }];
}

/** The sites that one link is compared with: the listed ones, the user's own, the page's and the one in its text. */
export class References {
  /** Hosts that imitate none of these. The links of a page go to few hosts, which then need reading only once. */
  readonly cleanHosts = new Set<string | null>();
  readonly #protected: ProtectedSites | null;
  readonly #fromContext: ContextSite[];

  constructor(protectedSites: ProtectedSites | null, fromContext: ContextSite[]) {
    this.#protected = protectedSites;
    this.#fromContext = fromContext;
  }

  /** These, and the site that a link's text names. */
  withNamed(named: HostParts): References {
    return new References(this.#protected, [...contextSite(named, 'text'), ...this.#fromContext]);
  }

  /** The entry of the list or of the user's own sites that covers the host. */
  entryFor(host: HostParts): Reference | undefined {
    return this.#protected?.domains.get(host.site ?? '') ?? listingOf(host);
  }

  /** Whether the site itself is on a list, so that its name imitates nobody. A site merely under `gov.uk` is not. */
  isListed(host: HostParts): boolean {
    const entry = this.entryFor(host) ?? businessSite(host.site ?? '');
    return entry !== undefined && entry.domain !== host.suffix;
  }

  /** The party whose address a text spells. */
  partyAt(host: HostParts): Party {
    const domain = host.site ?? '';
    const name = host.siteUnicode?.split('.', 1)[0] ?? '';
    return { domain, name, source: this.takenFor(host)?.source ?? 'text', host: host.hostKey ?? domain };
  }

  /** The well-known site that a reader takes the host for: its own entry, or the one that it spells in look-alikes. */
  takenFor(host: HostParts): Reference | undefined {
    const name = referenceTo(host, 'text')?.name ?? '';
    const isTwin = (one: Reference) =>
      isWellKnown(one) && one.suffix === host.suffix && (name.length >= SHORTEST_TWIN || !isAscii(name));
    return this.entryFor(host) ?? this.withSkeleton(skeletonOf(asLatin(name))).find(isTwin);
  }

  withSkeleton(skeleton: string): readonly Reference[] {
    let found = listedWithSkeleton(skeleton) ?? [];
    const protectedOnes = this.#protected?.bySkeleton.get(skeleton);
    if (protectedOnes) found = [...protectedOnes, ...found];
    for (const other of this.#fromContext) if (other.skeleton === skeleton) found = [...found, other.reference];
    return found;
  }

  /** The names that are one edit away from `written`, each with its bearers. */
  oneEditFrom(written: string, host: HostParts): { edit: Edit; bearers: Reference[] }[] {
    const found = new Map<string, Edit>();
    for (const letters of this.near(written)) {
      const edit = singleEdit(letters, written);
      if (edit) found.set(letters, edit);
    }
    return Array.from(found, ([letters, edit]) => ({ edit, bearers: this.bearersOf(skeletonOf(letters), host) }));
  }

  /** The letters of the references' names that may be one edit away from `letters`. */
  near(letters: string): string[] {
    const other = this.#fromContext.map((site) => site.letters);
    return (this.#protected?.near(letters) ?? []).concat(listedNear(letters), other);
  }

  /** The references whose names have this skeleton. The one that a reader would take `written` in `host` for comes first. */
  bearersOf(skeleton: string, host: HostParts, written = ''): Reference[] {
    // A host does not imitate itself, although the page or the link's text makes it a reference.
    const all = this.withSkeleton(skeleton).filter((one) => isKnown(one) || one.domain !== host.site);
    if (all.length < 2) return all;
    const hasWellKnown = all.some(isWellKnown);
    const order = (a: Reference, b: Reference, rank: (one: Reference) => number | boolean) => +rank(b) - +rank(a);
    return all.sort(
      (a, b) =>
        order(a, b, ({ source }) => !hasWellKnown || source !== 'business') ||
        // Two names can share a skeleton, as `id` and `lcl` do.
        order(a, b, ({ name }) => written.includes(name) && name.length) ||
        order(a, b, ({ suffix }) => suffix === host.suffix) ||
        order(a, b, ({ isEverydayWord }) => !isEverydayWord),
    );
  }
}

let last:
  | {
      protectedSites: ProtectedSites | null;
      site: string | undefined;
      sender: string | undefined;
      references: References;
    }
  | undefined;

/** The same object for as long as the user's sites, the page's site and the mail's sender stay the same. */
export function referencesFor(
  protectedSites: ProtectedSites | null,
  page: HostParts | null,
  sender?: string,
): References {
  const site = page?.site ?? undefined;
  if (last?.protectedSites !== protectedSites || last.site !== site || last.sender !== sender) {
    const fromContext = [page, sender ? hostOf(sender) : null].flatMap((host) => contextSite(host, 'page'));
    last = { protectedSites, site, sender, references: new References(protectedSites, fromContext) };
  }
  return last.references;
}
