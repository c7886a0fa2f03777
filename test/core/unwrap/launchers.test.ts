import { expect, test } from 'vitest';
import { pct } from './encoders.ts';
import { endOf, routeOf } from './route.ts';

const TARGET = 'https://example.org/a?b=1';

test.each([
  ...['microsoft-edge:', 'MICROSOFT-EDGE:', 'microsoft-edge://', 'microsoft-edge-', 'read:'].map(
    (start) => start + TARGET,
  ),
  ...['x-safari-', 'opera-', 'firefox-private:', 'steam://openurl/', 'ms-word:ofe|u|'].map((start) => start + TARGET),
  ...['googlechrome://navigate?', 'firefox://open-url?', 'brave://open-url?'].map(
    (start) => `${start}url=${pct(TARGET)}`,
  ),
  `microsoft-edge:?source=a&url=${pct(TARGET)}&b=2`,
  `microsoft-edge:${pct(TARGET)}`,
  'googlechromes://example.org/a?b=1',
  'intent://example.org/a?b=1#Intent;scheme=https;package=com.android.chrome;end',
])('%s opens the page in another program', (href) => {
  expect(routeOf(href)).toMatchObject({ wrappers: [{ role: 'redirect' }], destination: { href: TARGET } });
});

test.each([
  ['microsoft-edge:example.org', 'http://example.org/'],
  ['googlechrome://example.org', 'http://example.org/'],
  [`intent://a.example/#Intent;scheme=https;S.browser_fallback_url=${pct(TARGET)};end`, 'conflict'],
  ['intent://scan/#Intent;scheme=zxing;end', 'intent://scan/#Intent;scheme=zxing;end'],
  ['steam://run/440', 'steam://run/440'],
  ['microsoft-edge:', 'microsoft-edge:'],
  ['microsoft-edge:?ux=copilot', 'microsoft-edge:?ux=copilot'],
])('%s ends as %s', (href, end) => expect(endOf(href)).toBe(end));
