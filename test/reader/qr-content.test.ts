import { expect, test } from 'vitest';
import { readQrContent } from '../../src/reader/qr-content.ts';

test.each(['https://a.example/(x).', 'HTTPS://A.EXAMPLE/X', 'tel:+15555550100', 'otpauth://totp/a?secret=B'])(
  '%j is one link, to its last character',
  (href) => {
    expect(readQrContent(` ${href}\n`)).toEqual({ links: [{ href }], text: null });
  },
);

test.each([
  ['Table 12', []],
  ['WIFI:S:cafe.com;T:WPA;P:secret;;', []],
  ['www.example.com/menu', ['https://www.example.com/menu']],
  ['BEGIN:VCARD\nURL:https://a.example/\nEND:VCARD', ['https://a.example/']],
  [
    'https://a.example/ https://b.example/',
    ['https://a.example/ https://b.example/', 'https://a.example/', 'https://b.example/'],
  ],
])('%j is shown as text, with the links %j', (text, hrefs) => {
  expect(readQrContent(text)).toEqual({ links: hrefs.map((href) => ({ href })), text });
});
