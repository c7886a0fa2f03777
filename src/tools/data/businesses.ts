// Picks the businesses that scams imitate out of name-suggestion-index, with their names and official websites.
import { toAddress } from '../../core/url/address.ts';
import { registeredDomain } from '../../core/url/host.ts';
import { parseUrl } from '../../core/url/parse.ts';
import { fetchSuggestionIndex, PACKAGE, type SuggestionIndex } from './name-suggestion-index.ts';

const DATA_FILE = 'src/core/sites/businesses.json';
const NOTICE_FILE = 'src/core/sites/businesses-notice.txt';

/** Every business of these kinds is taken, as a brand or as an operator. */
const KINDS = [
  'amenity/bank amenity/money_transfer amenity/payment_centre amenity/payment_terminal amenity/bureau_de_change',
  'office/financial office/financial_advisor shop/money_lender office/insurance',
  'amenity/post_office amenity/post_depot amenity/parcel_locker office/logistics shop/outpost',
  'shop/telecommunication office/telecommunication shop/mobile_phone telecom/exchange',
  'office/energy_supplier office/water_utility highway/toll_gantry barrier/toll_booth',
  'shop/electronics shop/department_store shop/ticket amenity/car_rental',
].flatMap((line) => line.split(' '));

/** Operators of power lines and pipes. Only those that send bills to households are taken. */
const NETWORK_KINDS = ['power/line', 'power/substation', 'man_made/pipeline', 'man_made/water_works'];
const SUPPLIER = /utility|supplier|provider|(?:energy|electric\w*|power|gas|water) (?:\w+ )?company/i;
const NO_SUPPLIER = /transmission|grid|network|operator|pipeline|cooperative|municipal|oil|petrol/i;

/** Platforms. A business may give its page on one as its website, which does not make the platform its own. */
const PLATFORM = /^(?:facebook|instagram|twitter|x|linkedin|youtube|vk|weibo|archive|wikipedia|google|line)\.\w+$/;

/**
 * If more businesses than this give the same domain, it belongs to their group or government and not to one of them.
 */
const MOST_SHARERS = 3;
const MOST_NAMES = 4;

export interface Business {
  names: string[];
  /** Registrable domains, in ASCII. */
  domains: string[];
}

/** The tags' names for each Wikidata id of the wanted kinds. */
function namesById({ categories, wikidata }: SuggestionIndex): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const [category, { items }] of Object.entries(categories)) {
    const [tree, ...rest] = category.split('/');
    const kind = rest.join('/');
    const key = tree === 'brands' ? 'brand' : 'operator';
    for (const { tags } of items) {
      const id = tags[`${key}:wikidata`];
      if (!id) continue;
      const description = wikidata[id]?.description ?? '';
      const isSupplier = NETWORK_KINDS.includes(kind) && SUPPLIER.test(description) && !NO_SUPPLIER.test(description);
      if (!KINDS.includes(kind) && !isSupplier) continue;
      // For a bilingual business, `brand` holds both names in one string. The tags for each language give them
      // separately.
      const local = ['ja', 'zh', 'ko'].map((language) => tags[`${key}:${language}`]);
      const found = [tags[`${key}:en`], ...local, tags[key]].filter((name) => name !== undefined);
      names.set(id, [...(names.get(id) ?? []), ...found]);
    }
  }
  return names;
}

/** Without notes in brackets, and without a name that only repeats or joins others. */
function distinctNames(names: string[]): string[] {
  const fold = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const kept = new Map<string, string>();
  for (const name of names.map((each) => each.replace(/\s*[(（].*/, '').trim())) {
    const rest = [...kept.keys()].reduce((text, known) => text.replace(known, ''), fold(name));
    if (rest) kept.set(fold(name), name);
  }
  return [...kept.values()].slice(0, MOST_NAMES);
}

/** The domain of a website, unless it is a page on a host where anyone can publish. */
function siteOf(website: string): { domain: string; isHomePage: boolean } | null {
  const url = parseUrl(website);
  const address = url && toAddress(url);
  const domain = address?.site;
  if (!domain || address.isOpenHost || registeredDomain(domain) !== domain || PLATFORM.test(domain)) return null;
  return { domain, isHomePage: address.path === '/' && address.hostKey?.replace(/^www\./, '') === domain };
}

export function businessesIn(index: SuggestionIndex): Business[] {
  const sitesOf = (id: string) => (index.wikidata[id]?.officialWebsites ?? []).flatMap((url) => siteOf(url) ?? []);
  const sharers = new Map<string, number>();
  for (const id of Object.keys(index.wikidata)) {
    for (const domain of new Set(sitesOf(id).map((site) => site.domain))) {
      sharers.set(domain, (sharers.get(domain) ?? 0) + 1);
    }
  }
  return [...namesById(index)].flatMap(([id, tagNames]) => {
    const own = sitesOf(id).filter(
      ({ domain, isHomePage }) => isHomePage || (sharers.get(domain) ?? 0) <= MOST_SHARERS,
    );
    const domains = [...new Set(own.map(({ domain }) => domain))];
    const names = distinctNames([index.wikidata[id]?.label ?? '', ...tagNames]);
    return domains.length && names.length ? [{ names, domains }] : [];
  });
}

/** The path and text of the data file, one business a line, and of its notice. */
export function secondTierFiles(): [file: string, text: string][] {
  const index = fetchSuggestionIndex();
  const lines = [...new Set(businessesIn(index).map((business) => JSON.stringify(business)))].sort();
  const notice = `Generated by \`npm run second-tier\` from the npm package ${PACKAGE} (BSD-3-Clause); see businesses-notice.txt.`;
  const credit = [
    `${PACKAGE.replace('@', ' ')} (BSD-3-Clause)\nSource: the npm package ${PACKAGE}`,
    'The names and websites of businesses come from this package, which takes the websites from Wikidata (CC0).',
    index.licence.trim(),
  ];
  return [
    [DATA_FILE, `{"notice":${JSON.stringify(notice)},"businesses":[\n${lines.join(',\n')}\n]}\n`],
    [NOTICE_FILE, `${credit.join('\n\n')}\n`],
  ];
}
