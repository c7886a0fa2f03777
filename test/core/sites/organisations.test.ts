import { parse } from 'tldts';
import { expect, test } from 'vitest';
import { analyze } from '../../../src/core/index.ts';
import secondTier from '../../../src/core/sites/businesses.json';
import { businessSite, listedSite } from '../../../src/core/sites/listed.ts';
import { ORGANISATIONS } from '../../../src/core/sites/organisations/index.ts';
import { OTHER_NAMES } from '../../../src/core/sites/organisations/names.ts';
import { LISTED_DOMAINS } from './listed.ts';

const lines = ORGANISATIONS.join('').split('\n').filter(Boolean);

test('every line is well formed', () => {
  const domain = /^~{0,2}[a-z\d]+(-[a-z\d]+)*(\.[a-z]+){1,2}$/;
  const isEntry = (entry, index) => domain.test(entry) || (index > 0 && /^(\.[a-z]+){1,2}$/.test(entry));
  expect(lines.filter((line) => !line.split(' ').every(isEntry))).toEqual([]);
});

test('every entry is a registrable domain, but for the few that the look-up provides for', () => {
  const governments = ['gov.uk', 'nhs.uk', 'gob.mx', 'gov.br', 'gov.cn', 'gov.pl', 'gouv.fr', 'gc.ca'];
  const isRegistrable = (domain) => parse(domain).isIcann && parse(domain).domain === domain;
  const others = LISTED_DOMAINS.filter((domain) => !isRegistrable(domain));
  expect(others.sort()).toEqual([...governments, 'amazon.com.be'].sort());
});

test('no domain is listed twice', () => {
  expect(new Set(LISTED_DOMAINS).size).toBe(lines.join(' ').split(' ').length);
});

test('every domain is found by the index', () => {
  expect(LISTED_DOMAINS.filter((domain) => listedSite(domain)?.domain !== domain)).toEqual([]);
});

test('every other name belongs to a listed domain', () => {
  expect(Object.keys(OTHER_NAMES).filter((domain) => !listedSite(domain))).toEqual([]);
});

const businessDomains = secondTier.businesses.flatMap(({ domains }) => domains).filter((domain) => !listedSite(domain));

test('every second-tier domain is found, is clear itself, and is guarded against embedding', () => {
  const verdictOf = (host) => analyze(`https://${host}/`).verdict;
  expect(businessDomains.filter((domain) => !businessSite(domain))).toEqual([]);
  expect(businessDomains.filter((domain) => verdictOf(`www.${domain}`) !== 'clear')).toEqual([]);
  expect(businessDomains.filter((domain) => verdictOf(`${domain}.example.net`) !== 'danger')).toEqual([]);
});

test.each([
  ['my-bаnk.example', null],
  ['bаnk.example', null],
  ['my-еnergy.example', null],
  ['bаnk.com.ua', 'bank.com.ua'],
  ['cоmbank-login.example', 'combank.lk'],
])('an everyday word names a second-tier site only under that site’s suffix: %s', (host, reference) => {
  expect(analyze(`https://${host}`).findings[0]).toMatchObject({ id: 'homograph', severity: 'danger', reference });
});

test('an everyday word in the second tier does not hide the page’s own site of that name', () => {
  const { findings } = analyze('https://ẹnergy.net', { page: 'https://energy.com/' });
  expect(findings[0]).toMatchObject({ id: 'homograph', severity: 'caution', reference: 'energy.com' });
});

test('no second-tier domain excuses a text that names a first-tier site', () => {
  const excuses = ({ domains }) => {
    const listed = domains.find(listedSite);
    const others = listed ? domains.filter((domain) => !listedSite(domain)) : [];
    return others.filter((domain) => analyze(`https://${domain}`, { text: `https://${listed}` }).verdict !== 'danger');
  };
  expect(secondTier.businesses.flatMap(excuses)).toEqual([]);
  expect(analyze('https://combank.lk', { text: 'https://commbank.com.au' }).verdict).toBe('danger');
});

const titled = (host, title) => analyze(`https://${host}/`, { asking: { secret: 'password', title } }).verdict;

test('every other name is recognised in a title, and is no claim on its bearer’s own site', () => {
  const names = Object.entries(OTHER_NAMES).flatMap(([domain, all]) => all.map((name) => [domain, name]));
  expect(names.filter(([, name]) => titled('harbour-roofing.com', name) !== 'caution')).toEqual([]);
  expect(names.filter(([domain, name]) => titled(`www.${domain}`, name) !== 'clear')).toEqual([]);
});
