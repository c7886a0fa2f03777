import { expect, test } from 'vitest';
import { analyze } from '../../../src/core/index.ts';
import { hostingOf } from '../../../src/core/url/open-hosts.ts';

test.each([
  ['docs.google.com/forms/d/e/1/viewform', 'form', 'Google', null],
  ['docs.google.com/a/example.org/forms/d/1', 'form', 'Google', null],
  ['docs.google.com/document/d/1', 'document', 'Google', null],
  ['storage.googleapis.com/bucket/a.html', 'file', 'Google', null],
  ['www.dropbox.com/scl/fi/a', 'file', 'Dropbox', null],
  ['hr.weebly.com', 'site', 'Weebly', 'hr.weebly.com'],
  ['www.hr.weebly.com.', 'site', 'Weebly', 'hr.weebly.com'],
  ['a.westeurope.cloudapp.azure.com', 'site', 'Microsoft', 'a.westeurope.cloudapp.azure.com'],
  ['bucket.s3.amazonaws.com/a', 'file', 'Amazon', 'bucket.s3.amazonaws.com'],
  ['www.paypal.com.hr.github.io', 'site', 'GitHub', 'hr.github.io'],
  ['www.paypal.com.hr.weebly.com', 'site', 'Weebly', 'hr.weebly.com'],
  ['a.hr.duckdns.org', 'site', 'duckdns.org', 'hr.duckdns.org'],
])('%s is a %s that anyone can make, hosted by %s', (address, kind, provider, tenant) => {
  const { link } = analyze(`https://${address}`);
  expect(link.isOpenHost).toBe(true);
  expect(hostingOf(link)).toEqual({ kind, provider, tenant });
});

test.each([
  'www.google.com/forms/about',
  'www.weebly.com',
  'www.dropbox.com/login',
  'notweebly.com',
  'docs.google.com.example.net/forms/',
  'www.tax.service.gov.uk',
  'fonts.googleapis.com/css',
])('only its owner publishes on %s', (address) => {
  expect(analyze(`https://${address}`).link.isOpenHost).toBe(false);
});
