import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENCODING, IN_THE_HOST, READABLE, VERBATIM } from './forms.ts';
import { endOf, routeOf } from './route.ts';

const RUNS = { seed: 20_260_101, numRuns: 60 };
const AWKWARD = [
  ...'a+*-_=&;:@!$,~ü名😀 ',
  '%25',
  '%2F',
  '%26',
  '%3F',
  '&amp;',
  '&copy=',
  '__',
  '**A',
  '-2D',
  'é'.repeat(40),
];
const HOSTS = ['example.org', 'www.my-shop.example.co.uk', 'bücher.example.com'];

const text = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 6 }).map((parts) => `${parts.join('')}z`);
const targetOn = (hosts) =>
  fc
    .tuple(fc.constantFrom('http', 'https'), fc.constantFrom(...hosts), text, fc.option(text), fc.option(text))
    .map(
      ([scheme, host, path, query, hash]) =>
        `${scheme}://${host}/${path}${query ? `?${query}` : ''}${hash ? `#${hash}` : ''}`,
    );

const anyTarget = targetOn([...HOSTS, 'example.com:8080', 'example.org@example.net', '203.0.113.7', '[2001:db8::1]']);
const serialised = (target) => new URL(target).href;

const named = (forms, targets) => forms.map((wrap) => [wrap('https://example.org/').slice(0, 70), wrap, targets]);

test.each([
  ...named(ENCODING, anyTarget),
  ...named(VERBATIM, anyTarget.map(serialised)),
  ...named(IN_THE_HOST, targetOn(HOSTS).map(serialised)),
])('%s gives back any target', (_, wrap, targets) => {
  const givesBack = (target) => void expect(endOf(wrap(target))).toBe(serialised(target));
  fc.assert(fc.property(targets, givesBack), RUNS);
});

test('every wrapper can lie inside every other', () => {
  const target = 'https://www.example.com/a%2Fb/c_d-e?q=a+b&x=100%25#part-2';
  const wrong = [...ENCODING, ...VERBATIM]
    .flatMap((outer) => READABLE.map((inner) => outer(serialised(inner(target)))))
    .filter((href) => endOf(href) !== target);
  expect(wrong).toEqual([]);
});

test('chains keep their order', () => {
  const chains = fc.array(fc.constantFrom(...ENCODING), { minLength: 2, maxLength: 5 });
  const keepsOrder = (target, chain) => {
    const links = [target];
    for (const wrap of chain) links.unshift(serialised(wrap(links[0])));
    const { wrappers, destination } = routeOf(links[0]);
    expect([...wrappers.map(({ address }) => address.href), destination?.href]).toEqual(links.map(serialised));
  };
  fc.assert(fc.property(anyTarget, chains, keepsOrder), { ...RUNS, numRuns: 300 });
});

test('a damaged link has either a web destination or a reason, and never throws', () => {
  const noise = fc.constantFrom(...'%&=*_/\\?#@:.;!-', '', '%00', '%FF', '__;!', '___.a');
  const isWhole = (wrap, start, length, inserted) => {
    const link = wrap('https://example.org/a?b=c');
    const damaged = link.slice(0, start) + inserted + link.slice(start + length);
    fc.pre(URL.canParse(damaged));
    const { destination, hidden } = routeOf(damaged);
    expect(destination?.scheme ?? hidden.reason).toMatch(hidden ? /^(?:opaque|conflict|malformed)$/ : /^https?$/);
  };
  const start = fc.integer({ min: 9, max: 140 });
  fc.assert(fc.property(fc.constantFrom(...READABLE), start, fc.nat(200), noise, isWhole), { ...RUNS, numRuns: 3000 });
});
