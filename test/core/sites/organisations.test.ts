import { parse } from 'tldts';
import { expect, test } from 'vitest';
import { listedSite } from '../../../src/core/sites/listed.ts';
import { ORGANISATIONS } from '../../../src/core/sites/organisations/index.ts';
import { LISTED_DOMAINS } from './listed.ts';

const lines = ORGANISATIONS.join('').split('\n').filter(Boolean);

test('every line is well formed', () => {
  const domain = /^~{0,2}[a-z\d]+(-[a-z\d]+)*(\.[a-z]+){1,2}$/;
  const isEntry = (entry, index) => domain.test(entry) || (index > 0 && /^(\.[a-z]+){1,2}$/.test(entry));
  expect(lines.filter((line) => !line.split(' ').every(isEntry))).toEqual([]);
});

test('every entry is a registrable domain, but for the few that the look-up provides for', () => {
  const governments = ['gov.uk', 'nhs.uk', 'gob.mx', 'gov.br', 'gov.cn', 'gouv.fr', 'gc.ca'];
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
