import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { analyze, analyzePage } from '../../../src/core/analyze.ts';
import { promiseOf } from '../../../src/core/promise.ts';
import { findingSentence } from '../../../src/present/findings.ts';
import { plainText } from '../../../src/present/phrase.ts';
import { english } from '../../present/translate.ts';
import { EXAMPLES } from './examples.ts';

const judge = (href, context, earlier) => analyzePage(href, context, earlier ? promiseOf(analyze(earlier), {}) : null);

const ids = fs
  .readdirSync('src/core/checks')
  .map((file) => file.replace('.ts', ''))
  .filter((id) => id !== 'index' && id !== 'subject');

describe.each(ids)('%s', (id) => {
  const { hits = [], misses = [] } = EXAMPLES[id] ?? {};

  test('has a hit, a near miss and a row in the docs', () => {
    expect(hits.length).toBeGreaterThan(0);
    expect(misses.length).toBeGreaterThan(0);
    expect(fs.readFileSync('docs/checks.md', 'utf8')).toContain(`| \`${id}\` |`);
  });

  test.for(hits)('hit %#', ([href, severity, says, context, earlier]) => {
    const report = judge(href, context, earlier);
    expect(report.findings, href).toMatchObject([{ id, severity }]);
    expect(plainText(findingSentence(english, report.findings[0], report))).toMatch(says);
    expect(JSON.parse(JSON.stringify(report.findings))).toEqual(report.findings);
  });

  test.for(misses)('near miss %s', ([href, context, earlier]) => {
    const { verdict, findings } = judge(href, context, earlier);
    expect(findings.map((finding) => finding.id)).not.toContain(id);
    expect(verdict).toBe('clear');
  });
});

test('the examples use every sentence, and fill each of its gaps', () => {
  const sentences = JSON.parse(fs.readFileSync('src/_locales/en/findings.json', 'utf8'));
  const used = new Set();
  const gapsOnly = (key) => {
    used.add(key);
    return `<${(sentences[key].match(/\{\w+\}/g) ?? ['none']).join('><')}>`;
  };
  for (const [href, , , context, earlier] of Object.values(EXAMPLES).flatMap(({ hits }) => hits)) {
    const report = judge(href, context, earlier);
    expect(plainText(findingSentence(gapsOnly, report.findings[0], report)), href).not.toContain('<>');
  }
  expect([...used].sort()).toEqual(Object.keys(sentences).sort());
});
