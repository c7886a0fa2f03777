import { expect, test } from 'vitest';
import { analyze } from '../../../src/core/index.ts';
import { recipientDomains } from '../../../src/core/url/mail.ts';

test.each([
  ['a@one.example, b@two.example;c@two.example', ['a@one.example', 'b@two.example', 'c@two.example']],
  ['x@one.example (help@two.example)', ['x@one.example']],
  ['(a, (b) help@two.example)x@one.example', ['x@one.example']],
  ['"help@two.example,"@one.example', ['"help@two.example,"@one.example']],
  ['"a\\",(b"@one.example', ['"a\\",(b"@one.example']],
  ['"Help, <help@two.example>" <x@one.example>', ['x@one.example']],
  ['"<help@two.example>"@one.example', ['"<help@two.example>"@one.example']],
  ['a@one.example(,b@two.example', ['a@one.example(', 'b@two.example']],
  ['"a@one.example,b@two.example', ['"a@one.example', 'b@two.example']],
])('%s writes to %j', (list, recipients) => {
  expect(analyze(`mailto:${encodeURIComponent(list)}`).link.content.recipients).toEqual(recipients);
});

test.each([
  ['mailto:a@one.example?BCC=b@three.example&to=c@two.example&cc=d@one.example', ['one', 'two', 'three']],
  ['mailto:%22help@two.example,%22@one.example', ['one']],
  [`mailto:${'a@one.example,'.repeat(500)}b@two.example`, ['one', 'two']],
  ['mailto:?subject=a@one.example', []],
  ['https://a@one.example/', []],
])('the domains of %s are %j', (href, names) => {
  expect(recipientDomains(analyze(href).link)).toEqual(names.map((name) => `${name}.example`));
});
