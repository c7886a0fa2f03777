import { expect, test } from 'vitest';
import { maskSecrets } from '../../src/present/secrets.ts';

test.each([
  ['https://jo:hunter2@shop.example:99999/', 'https://jo:••••••@shop.example:99999/'],
  ['https://jo;hunter2@shop.example/', 'https://jo;••••••@shop.example/'],
  ['/login?user=jo&password=hunter2&next=1', '/login?user=jo&password=••••••&next=1'],
  ['#/login?PWD=hunter2', '#/login?PWD=••••••'],
])('%s is shown as %s', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
});

test.each(['https://shop.example:8080/', 'https://jo@shop.example/', '?passport=1&compass=2'])(
  '%s holds no secret',
  (text) => {
    expect(maskSecrets(text)).toBe(text);
  },
);
