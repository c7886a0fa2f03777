import type { Address, Hidden, Parameter, Wrapper } from '../report.ts';

/** One hop of a route, in parts that are still escaped. */
export interface RawHop {
  address: Address;
  /** What the `*` of the format's host pattern stands for. */
  wildcard: string;
  path: string;
  /** With its `?`, or empty. */
  search: string;
  /** The pairs of the query, up to a limit. */
  pairs: Parameter[];
  hasUnreadPairs: boolean;
  /** With its `#`, or empty. */
  hash: string;
}

/**
 * Finds a hop's target. Returns every candidate that the service might act on, or the reason why none can be read, or
 * null if the hop is one of the service's own pages.
 */
export type Finder = (hop: RawHop) => string[] | Hidden['reason'] | null;

/** Undoes one layer of encoding; null if the text is not of that form. */
export type Step = (text: string, hop: RawHop) => string | null;

export interface Service {
  name: string;
  role: Wrapper['role'];
  /** Parameters that can identify the reader, in lower case. */
  private?: readonly string[];
}

/** One link format of one service. With neither `params` nor `find`, its target cannot be read. */
export interface Format extends Service {
  /** Whole hosts. One `*` may stand for any text; `google.<tld>` stands for each of Google's domains. */
  hosts: readonly string[];
  /** The whole path. */
  path: string | RegExp;
  /** Paths that are the service's own pages, although they match `path`. */
  except?: RegExp;
  /** The query parameters that can carry the target, spelled as the service spells them. */
  params?: readonly string[];
  /** Finds the target where looking up `params` is not enough. */
  find?: Finder;
  /** Applied in order. By default, `percent` for a parameter and none for what `find` gives. */
  steps?: readonly Step[];
  /** Whether the link's label, which a reader sees, fits the target that was decoded. */
  agrees?: (hop: RawHop, target: Address) => boolean;
  /** The parameter in which an opaque link names its target's host. */
  claim?: string;
}

export const ANY_PATH = /^/;

/** Anything but the home page. */
export const ANY_CODE = /^\/+[^/]/;

export const withWww = (...domains: string[]) => domains.flatMap((domain) => [domain, `www.${domain}`]);

export const withRole = (role: Format['role'], formats: Omit<Format, 'role'>[]): Format[] =>
  formats.map((format) => ({ role, ...format }));
