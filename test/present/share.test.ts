import { expect, test } from 'vitest';
import { analyze, findLinks } from '../../src/core/index.ts';
import { headlineOf } from '../../src/present/headline.ts';
import { plainText } from '../../src/present/phrase.ts';
import { catalogue } from './translate.ts';

const sentences = catalogue('en');

function outcomeOf(href) {
  const report = analyze(href);
  return [plainText(headlineOf((key) => sentences[key], report)), report.findings.map(({ id }) => id)];
}

test.each([
  String.raw`file:///\\203.0.113.9\share`,
  String.raw`file:\\\\203.0.113.9\share`,
  'file:////203.0.113.9/share',
  'file://localhost//203.0.113.9/share',
  'file:///%5C%5C203.0.113.9@SSL@443%5Cshare',
  'file:///%2F%2F203.0.113.9/share',
  String.raw`file:///\\?\UNC\203.0.113.9\share`,
  String.raw`file:///\\.\unc\203.0.113.9\share`,
  String.raw`file:///\??\UNC\203.0.113.9\share`,
  String.raw`file:///\\?\GLOBALROOT\Device\Mup\203.0.113.9\share`,
  'file://?/UNC/203.0.113.9/share',
  'file://./UNC/203.0.113.9/share',
])('%s is headed by its server', (href) => {
  expect(outcomeOf(href)).toEqual(['Opens a file on another computer, 203.0.113.9', ['network-share']]);
});

test.each([
  'file:///C:/a',
  'file:////C:/a',
  String.raw`file:///\\?\C:\a`,
  'file:///UNC/a',
  'file:///a//b',
  'file:////localhost/a',
])('%s is on this computer', (href) => expect(outcomeOf(href)).toEqual(['Opens a file on this computer', []]));

test('a shared folder in markup without a base is no web address', () => {
  expect(findLinks(String.raw`<a href="\\example.net\share"></a>`)).toEqual([
    { href: String.raw`file:\\example.net\share` },
  ]);
});
