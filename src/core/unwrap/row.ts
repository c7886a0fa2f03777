import type { Address, Hidden, Wrapper } from '../report.ts';

/** An address on a wrapper's host, in pieces that are still escaped. */
export interface Hop {
  address: Address;
  /** What the `*` of the row's host pattern stands for. */
  wildcard: string;
  path: string;
  /** With its `?`, or empty. */
  search: string;
  /** With its `#`, or empty. */
  hash: string;
}

/** Every spelling of the target that the service might act on; or why there is none; null for its own pages. */
export type Finder = (hop: Hop) => string[] | Hidden['reason'] | null;

/** Undoes one layer of encoding; null if the text is not of that form. */
export type Step = (text: string, hop: Hop) => string | null;

/** One form of link of one service. With neither `params` nor `find`, its target cannot be read. */
export interface Row {
  name: string;
  role: Wrapper['role'];
  /** Whole hosts. One `*` may stand for any text; `google.<tld>` stands for each of Google's domains. */
  hosts: readonly string[];
  /** The whole path. */
  path: string | RegExp;
  /** Paths that are the service's own pages, although they match `path`. */
  except?: RegExp;
  /** The query parameters that can carry the target, in lower case. */
  params?: readonly string[];
  /** Finds the target where looking up `params` is not enough. */
  find?: Finder;
  /** Applied in order. By default, `percent` for a parameter and none for what `find` gives. */
  steps?: readonly Step[];
  /** Whether the link's label, which a reader sees, fits the target that was decoded. */
  agrees?: (hop: Hop, target: Address) => boolean;
  /** The parameter in which an opaque link names its target's host. */
  claim?: string;
  /** Parameters that can identify the reader, in lower case. */
  private?: readonly string[];
}

export const ANY_PATH = /^/;

/** Anything but the home page. */
export const ANY_CODE = /^\/+[^/]/;

export const withWww = (...domains: string[]) => domains.flatMap((domain) => [domain, `www.${domain}`]);

export const withRole = (role: Row['role'], rows: Omit<Row, 'role'>[]): Row[] => rows.map((row) => ({ role, ...row }));

/** What rows are indexed by. */
export const lastTwoLabels = (host: string) => host.slice(host.lastIndexOf('.', host.lastIndexOf('.') - 1) + 1);
