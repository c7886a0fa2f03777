import { expect, test } from 'vitest';
import { maskSecrets } from '../../src/present/secrets.ts';

test.each([
  ['https://jo:hunter2@shop.example:99999/', 'https://jo:••••••@shop.example:99999/'],
  ['https://jo;hunter2@shop.example/', 'https://jo;••••••@shop.example/'],
  ['/login?user=jo&password=hunter2&next=1', '/login?user=jo&password=••••••&next=1'],
  ['ftp://jo%3Ba%2Fb@shop.example/', 'ftp://jo%3B••••••@shop.example/'],
  [`https://a.example/${btoa('https://b.example/?pin=1234')}`, 'https://a.example/••••••'],
  ['jo:hunter2@shop.example/', 'jo:••••••@shop.example/'],
  ['https://ghp_a1B2c3D4e5F6g7H8i9J0@git.example/', 'https://••••••@git.example/'],
  ['?next=%2Fa%3Fpin%3D1234%26b%3D2&c=3', '?next=%2Fa%3Fpin%3D••••••%26b%3D2&c=3'],
  ['?%E3%83%91%E3%82%B9%E3%83%AF%E3%83%BC%E3%83%89=a', '?%E3%83%91%E3%82%B9%E3%83%AF%E3%83%BC%E3%83%89=••••••'],
  ['{"user":"jo","password":"a\\"b","n":1}', '{"user":"jo","password":••••••,"n":1}'],
  ['?code=482913&state=1', '?code=••••••&state=1'],
  ['/reset/MQ/c5x2ab-0123abcd/', '/reset/MQ/••••••/'],
  ['?a=eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln', '?a=eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.••••••'],
  ['#/login?PWD=hunter2', '#/login?PWD=••••••'],
])('%s is shown as %s', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
});

test.each([
  'https://shop.example:8080/',
  'https://jo@shop.example/',
  '?passport=1&compass=2&secretary=jo&keyword=route66',
  '?key=price&code=de&password=',
  'https://shop.example:8080/@jo',
  'http://[::1]:80/@jo',
  'mailto:jo@shop.example',
  '/reset/how-to-do-it',
  '/verify/setup2024x.exe',
])('%s holds no secret', (text) => {
  expect(maskSecrets(text)).toBe(text);
});
