import { expect, test } from 'vitest';
import { businessesIn } from '../../src/tools/data/businesses.ts';

/** An index of one kind, whose businesses are [Wikidata entry, further tags]. */
function indexOf(category, ...businesses) {
  const key = category.startsWith('brands') ? 'brand' : 'operator';
  const items = businesses.map(([, tags], id) => ({ tags: { [`${key}:wikidata`]: `${id}`, ...tags } }));
  return { categories: { [category]: { items } }, wikidata: { ...businesses.map(([entry]) => entry) } };
}

const at = (label, ...officialWebsites) => ({ label, officialWebsites });

test('a business has each of its names and domains once', () => {
  const bank = at('Kaede Bank (Japan)', 'https://www.kaede.co.jp/', 'http://kaede.co.jp/en/', 'https://kaede.com');
  const tags = { brand: '楓銀行 KAEDE BANK', 'brand:ja': '楓銀行' };
  expect(businessesIn(indexOf('brands/amenity/bank', [bank, tags]))).toEqual([
    { names: ['Kaede Bank', '楓銀行'], domains: ['kaede.co.jp', 'kaede.com'] },
  ]);
});

test.each(['https://www.facebook.com/kaede', 'https://kaede.weebly.com/', 'http://203.0.113.7/', 'no website'])(
  '%s is not its own site',
  (website) => expect(businessesIn(indexOf('brands/amenity/bank', [at('Kaede Bank', website)]))).toEqual([]),
);

test('a domain that many share belongs only to the one whose home page it is', () => {
  const members = ['a', 'b', 'c'].map((name) => [at(name, `https://group.com/${name}`)]);
  const index = indexOf('brands/amenity/bank', [at('Group', 'https://www.group.com/')], ...members);
  expect(businessesIn(index)).toEqual([{ names: ['Group'], domains: ['group.com'] }]);
});

test('of those who run power lines, only suppliers are taken', () => {
  const supplier = { ...at('Volt', 'https://volt.com/'), description: 'electric utility' };
  const grid = { ...at('Mast', 'https://mast.com/'), description: 'electric transmission utility' };
  expect(businessesIn(indexOf('operators/power/line', [supplier], [grid]))).toMatchObject([{ names: ['Volt'] }]);
});
