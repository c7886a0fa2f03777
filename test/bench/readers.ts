import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import jpeg from 'jpeg-js';
import { codeOf, pdf } from '../reader/documents.ts';
import { report } from './figures.ts';

const MOST_SECONDS = 10;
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
function timePdf(count, picture, folder) {
  const prose = Array(48).fill('The quarterly figures are set out below, with the notes that belong to each of them.');
  const pages = Array.from({ length: count }, (_, n) => ({
    lines: ['Read more', `See https://example.org/${n}`, ...prose],
    links: { 0: `https://example.net/${n}` },
    picture: n === count - 1 ? codeOf('https://example.com/') : picture,
  }));
  const file = path.join(folder, `${count}.pdf`);
  fs.writeFileSync(file, pdf(pages));
  const start = performance.now();
  const command = ['--import', SAYS_MEMORY, 'dist/cli/whereto.js', '--by-message', '--json', file];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  const { verdict, linkCount } = JSON.parse(stdout);
  const isWhole = verdict === 'clear' && linkCount === 2 * count + 1;
  return {
    seconds: isWhole ? (performance.now() - start) / 1000 : Number.NaN,
    megabytes: Number(stderr) / 1024,
    title: `a PDF of ${count} pages and ${(fs.statSync(file).size / 1e6).toFixed(1)} MB`,
  };
}

export function benchReaders() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'whereto-'));
  const picture = photo();
  const [small, usual, large] = [20, 200, 2000].map((count) => timePdf(count, picture, folder));
  fs.rmSync(folder, { recursive: true });
  const figure = ({ seconds, megabytes }) => `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
  report(small.title, figure(small));
  report(usual.title, figure(usual), usual.seconds <= MOST_SECONDS && usual.megabytes <= MOST_MEGABYTES);
  report(large.title, figure(large));
  const ratios = [usual.seconds / small.seconds, large.seconds / usual.seconds];
  report(
    'ten times the pages (20 to 200, and to 2,000)',
    ratios.map((ratio) => `${ratio.toFixed(1)}x`).join('; '),
    ratios.every((ratio) => ratio <= MOST_FOR_TENFOLD),
  );
}
