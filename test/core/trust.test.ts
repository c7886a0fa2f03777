import { expect, test } from 'vitest';
import { analyze } from '../../src/core/index.ts';
import { isSilenced } from '../../src/core/trust.ts';

const HOST = 'paypal.com.other.example';
const WRAPPED = `https://www.google.com/url?q=https://${HOST}/`;

test('a trusted destination keeps its findings, as notes', () => {
  expect(analyze(WRAPPED, { trusted: [HOST] })).toMatchObject({ verdict: 'clear', findings: [{ severity: 'note' }] });
});

test.each([`HTTPS://${HOST}/login`, ` ${HOST.replaceAll('.', '[.]')} `])(
  'a host is trusted when typed as %j',
  (entry) => {
    expect(analyze(WRAPPED, { trusted: [null, entry] }).verdict).toBe('clear');
  },
);

test('a silenced warning is told from a note', () => {
  expect(analyze(`ftp://anonymous@${HOST}`, { trusted: [HOST] }).findings.map(isSilenced)).toEqual([true, false]);
});

test("an intranet's one-word name can be trusted", () => {
  expect(analyze('http://wiki/a.pdf.exe', { trusted: ['wiki'] }).verdict).toBe('clear');
});

test.each([
  [WRAPPED, 'www.google.com'],
  [WRAPPED, 'other.example'],
  ['https://www.paypal.com@bit.ly/abc', 'bit.ly'],
])('%s is not cleared by trusting %s', (href, host) => {
  expect(analyze(href, { trusted: [host] }).verdict).toBe('danger');
});
