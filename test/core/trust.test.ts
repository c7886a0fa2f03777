import { expect, test } from 'vitest';
import { analyze } from '../../src/core/index.ts';

const HOST = 'paypal.com.other.example';
const WRAPPED = `https://www.google.com/url?q=https://${HOST}/`;

test('a trusted destination keeps its findings, as notes', () => {
  expect(analyze(WRAPPED, { trusted: [HOST] })).toMatchObject({ verdict: 'clear', findings: [{ severity: 'note' }] });
});

test.each([
  [WRAPPED, 'www.google.com'],
  [WRAPPED, 'other.example'],
  ['https://www.paypal.com@bit.ly/abc', 'bit.ly'],
])('%s is not cleared by trusting %s', (href, host) => {
  expect(analyze(href, { trusted: [host] }).verdict).toBe('danger');
});
