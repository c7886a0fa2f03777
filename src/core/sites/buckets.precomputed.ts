// The build runs this file and bundles only its result, so that a waking worker need not index the lists.
import { addTo } from '../names/edit-distance.ts';
import { scriptOf } from '../names/scripts.ts';
import { lettersOf, skeletonPrefix } from '../names/skeleton.ts';
import { keyOf } from '../names/tokens.ts';
import { LONGEST_PHRASE } from '../names/wording.ts';
import { toUnicode } from '../url/host.ts';
import secondTier from './businesses.json';
import { ORGANISATIONS } from './organisations/index.ts';
import { EVERYDAY_NAMES, OTHER_NAMES } from './organisations/names.ts';

/** Each organisation's groups, such as `~apple.com .co`: a bare suffix belongs to the name before it. */
const FIRST_TIER = ORGANISATIONS.join('')
  .split('\n')
  .map((line) => line.split(/ (?!\.)/).filter(Boolean));

const SHORTEST_SPELT_NAME = 5;

const nameOf = (group: string) => group.replace(/^~+|\..*/g, '');
const domainsOf = (group: string) => group.split(' ').map((entry) => nameOf(group) + entry.slice(entry.indexOf('.')));

/** A second-tier name is worth its bytes only beside an ask, and the vocabulary has asks in these scripts alone. */
const isInKnownScript = (name: string) =>
  [...name].every((character) => ['latin', 'east-asian', 'common'].includes(scriptOf(character)));

const joined = (map: Map<string, string[]>, separator: string) =>
  Object.fromEntries([...map].sort().map(([key, items]) => [key, [...new Set(items)].join(separator)]));

function fillBuckets(): Record<string, string> {
  const buckets = new Map<string, string[]>();
  const add = (name: string, line: string) => addTo(buckets, skeletonPrefix(name), line);
  const domainsByName = new Map<string, string[]>();
  const addNames = (names: string[], domain: string) => {
    for (const key of names.map(keyOf)) addTo(domainsByName, key, domain);
  };

  for (const [owner, groups] of FIRST_TIER.entries()) {
    for (const group of groups) add(nameOf(group), `${owner.toString(36)} ${group}`);
  }
  for (const [domain, names] of Object.entries(OTHER_NAMES)) addNames(names, domain);

  const everyday = new Set(EVERYDAY_NAMES.trim().split(/\s+/));
  const firstTierDomains = new Set(FIRST_TIER.flat().flatMap(domainsOf));
  for (const [index, { names, domains }] of secondTier.businesses.entries()) {
    const owner = (FIRST_TIER.length + index).toString(36);
    const distinctNames = names.filter((name) => isInKnownScript(name) && !everyday.has(keyOf(name)));
    for (const domain of domains) {
      // A name that the domain spells is found through the domain, unless it is too short for that.
      const isSpelt = (name: string) =>
        keyOf(name) === keyOf(nameOf(domain)) && keyOf(name).length >= SHORTEST_SPELT_NAME;
      addNames(
        distinctNames.filter((name) => !isSpelt(name)),
        domain,
      );
      if (firstTierDomains.has(domain)) continue;
      const line = `${owner} +${everyday.has(nameOf(domain)) ? '~~' : ''}${domain}`;
      add(domain, line);
      // An internationalised name is also looked up as it is read.
      add(lettersOf({ name: toUnicode(nameOf(domain)) }), line);
    }
  }
  for (const [key, domains] of Object.entries(joined(domainsByName, ' '))) {
    if (key.length > 1 && key.length <= LONGEST_PHRASE) add(key, `= ${key} ${domains}`);
  }
  return joined(buckets, '\n');
}

function groupByInitial(buckets: Record<string, string>): Record<string, string> {
  const groups = new Map<string, string[]>();
  for (const [prefix, lines] of Object.entries(buckets)) addTo(groups, prefix.charAt(0), `${prefix}\n${lines}`);
  return joined(groups, '\n\n');
}

function namesByLength(): Record<string, string> {
  const names = new Map<string, string[]>();
  for (const group of FIRST_TIER.flat()) {
    const letters = nameOf(group).replaceAll('-', '');
    addTo(names, String(letters.length), letters);
  }
  return joined(names, ' ');
}

/**
 * A bucket is a paragraph: a skeleton prefix, then lines of three kinds.
 *
 *     1f ~apple.com .co      the first tier: the owner's number, a name with a suffix, and further suffixes
 *     2xk +combank.lk        the second tier
 *     = 楽天 rakuten.co.jp    the key of a name that a text may use, and its bearers' domains
 *
 * Those with one initial share a string, since a waking worker reads a few long strings faster than thousands of keys.
 */
export const BUCKETS_BY_INITIAL = groupByInitial(fillBuckets());

/** The first tier's names, for the search for misspellings. */
export const NAMES_BY_LENGTH = namesByLength();
