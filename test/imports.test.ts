import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const PAGE = {
  code: ['ui/', 'platform/', 'core/', 'present/', 'settings/', 'rules/', 'journey/', 'reader/', 'message/', 'preact'],
  types: ['_locales/'],
};

/** What each folder of src/ may import besides itself; docs/architecture.md gives the reasons. */
const ALLOWED = {
  core: {
    code: ['tldts', 'punycode', 'parse5', '@exodus/bytes', 'fflate'],
    types: [],
  },
  present: { code: ['core/'], types: ['_locales/'] },
  reader: {
    code: ['core/', '@exodus/bytes', 'asn1js', 'chardet', 'html-encoding-sniffer', 'postal-mime'],
    types: [],
  },
  message: { code: ['core/', 'present/', 'reader/'], types: ['_locales/'] },
  settings: { code: ['core/', 'reader/', 'valibot'], types: [] },
  rules: { code: ['core/', 'present/', 'message/report.ts'], types: ['settings/', '_locales/'] },
  journey: { code: ['core/', 'rules/'], types: ['settings/'] },
  platform: {
    code: ['webextension-polyfill', 'valibot', 'core/', 'message/', 'settings/', 'rules/', 'journey/'],
    types: ['present/', '_locales/'],
  },
  background: { code: ['core/', 'present/', 'platform/', 'settings/', 'rules/', 'journey/'], types: ['_locales/'] },
  content: {
    code: ['platform/send.ts', 'platform/application.ts'],
    types: ['core/', 'present/', 'platform/', 'rules/', 'journey/'],
  },
  ui: {
    code: ['preact', 'present/phrase.ts', 'platform/i18n.ts'],
    types: ['core/', 'present/', 'platform/', '_locales/'],
  },
  checker: {
    code: ['ui/', 'core/', 'present/', 'rules/', 'reader/', 'message/', 'preact'],
    types: ['settings/', 'platform/messages.ts', '_locales/'],
  },
  popup: { ...PAGE, code: [...PAGE.code, 'checker/'] },
  web: { code: ['checker/', 'ui/', 'settings/model.ts', 'preact'], types: ['_locales/'] },
  options: PAGE,
  welcome: { ...PAGE, code: [...PAGE.code, 'options/'] },
  warning: PAGE,
  cli: {
    code: [
      'core/',
      'present/',
      'reader/',
      'message/',
      '_locales/',
      'rules/',
      '../package.json',
      'node:',
      '@exodus/bytes',
      'string-width',
      'core-js/',
      '@jsquash/jpeg',
      '@jsquash/webp',
      'jpeg-js',
      'omggif',
      'pngjs',
    ],
    types: [],
  },
  library: { code: ['core/', 'message/'], types: [] },
  explain: { code: ['core/', 'present/', 'message/', 'rules/', '_locales/'], types: [] },
  _locales: { code: [], types: [] },
};

/** All that the thread for binary files may import. The libraries are large, and nothing else may load them. */
const BINARY = {
  code: [
    'reader/binary/',
    'reader/hyperlink.ts',
    '@exodus/bytes',
    'reader/picture-words.ts',
    '@cantoo/pdf-lib',
    '@kenjiuno/',
    '@zip.js/zip.js',
    'fflate',
    'image-dimensions',
    'jsqr',
    'node:buffer',
    'qr/',
    'rtf-stream-parser',
    'sax',
    'unpdf',
  ],
  types: ['reader/'],
};

/** The parts of core/, lowest first. Each may import only itself and those before it. */
const CORE_ORDER = [
  'finding.ts',
  'report.ts',
  'claim.ts',
  'severity.ts',
  'url',
  'names',
  'sites',
  'trust.ts',
  'unwrap',
  'claims',
  'checks',
  'excuses',
  'weigh',
  'promise.ts',
  'organisation.ts',
  'anatomy',
  'find',
  'analyze.ts',
  'index.ts',
];

const IMPORT = /^(?:import|export)\s+(type\s)?(?:[^;']*?\sfrom\s+)?'([^']+)'|\bimport\('([^']+)'\)/gm;

function importsOf(file, source) {
  return [...source.matchAll(IMPORT)].map(([, typeKeyword, fixed, dynamic]) => {
    const name = fixed ?? dynamic;
    const target = name.startsWith('.') ? path.posix.join(path.posix.dirname(file), name) : name;
    return { target, isType: Boolean(typeKeyword) };
  });
}

const coreRank = (file) => CORE_ORDER.indexOf(file.split('/')[1]);

function isAllowed(file, { target, isType }) {
  const folder = file.split('/')[0];
  if (folder === 'core' && target.startsWith('core/')) {
    return coreRank(target) >= 0 && coreRank(target) <= coreRank(file);
  }
  // The content script gets platform/send.ts, so that file must bring nothing else with it.
  if (file === 'platform/send.ts' && !isType) return false;
  const { code, types } = file.startsWith('reader/binary/')
    ? BINARY
    : { ...ALLOWED[folder], code: [`${folder}/`, ...ALLOWED[folder].code] };
  return [...code, ...(isType ? types : [])].some((start) => target.startsWith(start));
}

const forbiddenImports = (file, source) =>
  importsOf(file, source)
    .filter((entry) => !isAllowed(file, entry))
    .map(({ target }) => `${file} imports ${target}`);

/** Every circle that a depth-first walk of `graph` closes. */
function circlesIn(graph) {
  const circles = [];
  const finished = new Set();
  function walk(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    else if (!finished.has(file)) {
      for (const target of graph[file] ?? []) walk(target, [...trail, file]);
      finished.add(file);
    }
  }
  for (const file of Object.keys(graph)) walk(file, []);
  return circles;
}

const sources = fs
  .readdirSync('src', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('tools/'))
  .map((file) => [file, fs.readFileSync(`src/${file}`, 'utf8')]);

test('every source file imports only what its folder may', () => {
  expect(sources.map(([file]) => file)).toContain('content/index.ts');
  expect(sources.flatMap(([file, source]) => forbiddenImports(file, source))).toEqual([]);
});

test('no files import each other in a circle, types included', () => {
  const graph = sources.map(([file, source]) => [file, importsOf(file, source).map(({ target }) => target)]);
  expect(circlesIn(Object.fromEntries(graph))).toEqual([]);
});

test('the checker and the web page reach no extension API, not even through other files', () => {
  const sourceOf = new Map(sources);
  const reached = new Set([...sourceOf.keys()].filter((file) => /^(?:checker|web)\//.test(file)));
  for (const file of reached) {
    for (const { target, isType } of importsOf(file, sourceOf.get(file) ?? '')) if (!isType) reached.add(target);
  }
  expect(reached).toContain('ui/text.ts');
  expect([...reached].filter((file) => /^(?:platform\/|webextension-polyfill)/.test(file))).toEqual([]);
});

test('a circle is noticed', () => {
  expect(circlesIn({ a: ['b'], b: ['c'], c: ['b'] })).toEqual(['b > c > b']);
});

test.each([
  ['content/card.ts', "import { parse } from 'tldts';"],
  ['content/card.ts', "import {\n  say,\n} from '../present/phrase.ts';"],
  ['core/analyze.ts', "const fs = await import('node:fs');"],
  ['core/report.ts', "import type { Fact } from './checks/index.ts';"],
  ['core/names/words.ts', "import type { Owner } from '../sites/owner.ts';"],
  ['core/analyze.ts', "import { helper } from './utils/helper.ts';"],
  ['rules/card.ts', "import { loadSettings } from '../platform/settings/store.ts';"],
  ['platform/send.ts', "import browser from 'webextension-polyfill';"],
  ['reader/document.ts', "import { extractText } from 'unpdf';"],
  ['reader/binary/pdf.ts', "import { findLinks } from '../../core/find/index.ts';"],
  ['ui/Words.tsx', "import type { State } from '../popup/index.tsx';"],
])('%s may not %s', (file, source) => {
  expect(forbiddenImports(file, source)).toHaveLength(1);
});
