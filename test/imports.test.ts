import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const PAGE = { code: ['ui/', 'platform/', 'core/', 'present/', 'preact'], types: ['_locales/'] };

/** What each folder of src/ may import besides itself; docs/architecture.md gives the reasons. */
const ALLOWED = {
  core: { code: ['tldts', 'punycode', 'unhomoglyph', 'htmlparser2'], types: [] },
  present: { code: [], types: ['core/', '_locales/'] },
  platform: { code: ['webextension-polyfill', 'valibot', 'core/'], types: ['present/', '_locales/'] },
  background: { code: ['core/', 'present/', 'platform/'], types: ['_locales/'] },
  content: { code: ['platform/send.ts'], types: ['core/', 'present/', 'platform/'] },
  ui: {
    code: ['preact', 'present/phrase.ts', 'platform/i18n.ts'],
    types: ['core/', 'present/', 'platform/', '_locales/'],
  },
  popup: PAGE,
  options: PAGE,
  welcome: PAGE,
  reader: { code: ['core/', 'chardet', '@exodus/bytes'], types: [] },
  cli: { code: ['reader/', '@exodus/bytes', 'string-width', 'core/', 'present/', 'node:', 'postal-mime', '_locales/'], types: [] },
  _locales: { code: [], types: [] },
};

const IMPORT = /^(?:import|export)\s+(type\s)?(?:[^;']*?\sfrom\s+)?'([^']+)'|\bimport\('([^']+)'\)/gm;

function forbiddenImports(file, source) {
  const folder = file.split('/')[0];
  const { code, types } = ALLOWED[folder];
  return [...source.matchAll(IMPORT)].flatMap(([, isType, fixed, dynamic]) => {
    const name = fixed ?? dynamic;
    const target = name.startsWith('.') ? path.posix.join(path.posix.dirname(file), name) : name;
    const allowed = [`${folder}/`, ...code, ...(isType ? types : [])];
    const isCheck = (module) => /^core\/checks\/(?!index\.ts)[^/]+$/.test(module);
    const isAllowed = allowed.some((start) => target.startsWith(start)) && !(isCheck(file) && isCheck(target));
    // The content script gets platform/send.ts, so that file must bring nothing else with it.
    return isAllowed && (isType || file !== 'platform/send.ts') ? [] : [`${file} imports ${target}`];
  });
}

test('every source file imports only what its folder may', () => {
  const files = fs
    .readdirSync('src', { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('tools/'));
  expect(files).toContain('content/index.ts');
  expect(files.flatMap((file) => forbiddenImports(file, fs.readFileSync(`src/${file}`, 'utf8')))).toEqual([]);
});

test.each([
  ['content/card.ts', "import { parse } from 'tldts';"],
  ['content/card.ts', "import {\n  say,\n} from '../present/phrase.ts';"],
  ['core/analyze.ts', "const fs = await import('node:fs');"],
  ['core/checks/one.ts', "import { other } from './other.ts';"],
  ['platform/send.ts', "import browser from 'webextension-polyfill';"],
  ['ui/Words.tsx', "import type { State } from '../popup/index.tsx';"],
])('%s may not %s', (file, source) => {
  expect(forbiddenImports(file, source)).toHaveLength(1);
});
