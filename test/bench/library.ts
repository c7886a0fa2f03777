import fs from 'node:fs';
import { storePackage } from '../../src/tools/build/archives.ts';
import { readJson } from '../../src/tools/build/files.ts';
import { TARGETS } from '../../src/tools/build/manifests.ts';
import { report, reportRatio } from './figures.ts';

// The built library, by the package's own name.
const { analyze } = await import('whereto');

/** Ten times the work may cost this many times as much: larger inputs fall out of the processor's caches. */
const MOST_FOR_TENFOLD = 15;

const SHAPES = {
  labels: (size) => `https://${'a.'.repeat(size / 2)}example.org/`,
  parameters: (size) => `https://example.org/?${'a=1&'.repeat(size / 4)}`,
  escapes: (size) => `https://example.jp/?q=${'%82%A0'.repeat(size / 6)}`,
  'percent signs': (size) => `https://example.org/?${'%'.repeat(size)}`,
  'at signs': (size) => `https://${'@'.repeat(size)}example.org/`,
};

function time(hrefs) {
  const start = performance.now();
  const reports = hrefs.map((href) => analyze(href, { page: 'https://mail.example/', text: 'Read more' }));
  return reports.every(({ link }) => link) ? performance.now() - start : Number.NaN;
}

/** The small input is run ten times over and its reports are kept, so that both sides meet as many garbage collections. */
function reportTenfold(title, make, size) {
  const tenSmall = Array.from({ length: 10 }, () => make(size)).flat();
  const rounds = Array.from({ length: 15 }, () => [time(make(size * 10)), time(tenSmall) / 10]);
  const samples = { ours: rounds.map(([big]) => big), floor: rounds.map(([, little]) => little) };
  reportRatio(`ten times the ${title}`, samples, MOST_FOR_TENFOLD);
}

export function benchScaling() {
  // No host is used twice, since the last one is remembered. All are equally long, so that they cost the same to check.
  let serial = 1_000_000;
  const links = (count) =>
    Array.from({ length: count }, (_, n) => `https://www.shop${serial++}.example.org/item/${n}?ref=list`);
  reportTenfold('links (10,000 to 100,000)', links, 10_000);
  for (const [shape, make] of Object.entries(SHAPES))
    reportTenfold(`${shape} (0.2 to 2 MB)`, (size) => [make(size).replace('example', `example${serial++}`)], 199_992);
}

const reportSize = (title, bytes, most) => report(title, `${bytes} bytes (at most ${most})`, bytes <= most);

export function benchSizes() {
  for (const target of TARGETS) {
    const sizeOf = (file) => fs.statSync(`dist/${target}/${file}`).size;
    reportSize(`content script with its styles, for ${target}`, sizeOf('content.js'), 36_000);
    const { scripts = ['background.js', 'tables.js'] } = readJson(`dist/${target}/manifest.json`).background;
    const loaded = scripts.reduce((sum, file) => sum + sizeOf(file), 0);
    reportSize(`what the worker loads on waking, for ${target}`, loaded, 680_000);
  }
  for (const [name, { length }] of TARGETS.map(storePackage)) reportSize(name, length, 2_000_000);
}
