import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import jpeg from 'jpeg-js';
import { codeOf, pdf } from '../reader/documents.ts';
import { report, reportRatio } from './figures.ts';

const MOST_TIMES_PDF_JS = 1.5;
const SAMPLES = 5;
const MOST_MEGABYTES = 500;
const MOST_FOR_TENFOLD = 15;
/** Makes the command say its peak memory, in kilobytes, as it ends. */
const SAYS_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** A grainy picture of 640 by 480 pixels, which takes about 50 KB. */
function photo() {
  const [width, height] = [640, 480];
  let seed = 1;
  const data = Buffer.alloc(width * height * 4).map((_, index) => {
    const [x, y] = [(index >> 2) % width, (index >> 2) / width];
    seed = (seed * 48_271) % 2_147_483_647;
    return 110 + 60 * Math.sin(x / 23 + (index % 4)) * Math.cos(y / 17) + (seed % 40);
  });
  return { width, height, isJpeg: true, data: jpeg.encode({ width, height, data }, 58).data };
}

/** Each page has 50 lines, a link, an address in its text and a picture of its own. The last has a QR code. */
function writePdf(count, picture, folder) {
  const prose = Array(48).fill('The quarterly figures are set out below, with the notes that belong to each of them.');
  const pages = Array.from({ length: count }, (_, n) => ({
    lines: ['Read more', `See https://example.org/${n}`, ...prose],
    links: { 0: `https://example.net/${n}` },
    picture: n === count - 1 ? codeOf('https://example.com/') : picture,
  }));
  const file = path.join(folder, `${count}.pdf`);
  fs.writeFileSync(file, pdf(pages));
  return { file, count, title: `a PDF of ${count} pages and ${(fs.statSync(file).size / 1e6).toFixed(1)} MB` };
}

function timeNode(...command) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', SAYS_MEMORY, ...command], { encoding: 'utf8' });
  return { output: JSON.parse(stdout), ms: performance.now() - start, megabytes: Number(stderr) / 1024 };
}

function timeCommand({ file, count, title }) {
  const { output, ...run } = timeNode('dist/cli/whereto.js', '--by-message', '--json', file);
  if (output.verdict !== 'clear' || output.linkCount !== 2 * count + 1) throw new Error(`Whereto misread ${title}.`);
  return run;
}

function timePdfJs({ file, count, title }) {
  const { output, ms } = timeNode('test/bench/pdf-alone.mjs', file);
  if (output !== count) throw new Error(`PDF.js misread ${title}.`);
  return ms;
}

export function benchReaders() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'whereto-'));
  const picture = photo();
  const [small, usual, large] = [20, 200, 2000].map((count) => writePdf(count, picture, folder));
  // The two take turns, so that a change in the machine's load falls on both.
  const pairs = Array.from({ length: SAMPLES }, () => ({ ...timeCommand(usual), floor: timePdfJs(usual) }));
  const [ofSmall, ofLarge] = [small, large].map(timeCommand);
  fs.rmSync(folder, { recursive: true });

  const ours = pairs.map(({ ms }) => ms);
  reportRatio(
    `${usual.title}, against PDF.js alone`,
    { ours, floor: pairs.map(({ floor }) => floor) },
    MOST_TIMES_PDF_JS,
  );
  const peak = Math.max(...pairs.map(({ megabytes }) => megabytes));
  report('its peak memory', `${peak.toFixed(0)} MB, at most ${MOST_MEGABYTES}`, peak <= MOST_MEGABYTES);
  const figure = ({ ms, megabytes }) => `${(ms / 1000).toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
  report(small.title, figure(ofSmall));
  report(large.title, figure(ofLarge));
  const median = ours.toSorted((a, b) => a - b)[Math.floor(SAMPLES / 2)];
  const ratios = [median / ofSmall.ms, ofLarge.ms / median];
  report(
    'ten times the pages (20 to 200, and to 2,000)',
    ratios.map((ratio) => `${ratio.toFixed(1)}x`).join('; '),
    ratios.every((ratio) => ratio <= MOST_FOR_TENFOLD),
  );
}
