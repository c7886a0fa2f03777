// `npm run bench [-- NAME…]`: everything, or the benchmarks named. docs/performance.md has the method.
import os from 'node:os';
import { selectedBrowsers } from '../e2e/harness/selection.ts';
import { benchHover } from './hover.ts';
import { benchScaling, benchSizes } from './library.ts';
import { benchMemory } from './memory.ts';
import { benchBusyPage, benchLoad } from './pages.ts';
import { launchPair } from './pair.ts';

const IN_NODE = { sizes: benchSizes, scaling: benchScaling };
const IN_BROWSERS = {
  awake: (pair) => benchHover(pair, false),
  asleep: (pair) => benchHover(pair, true),
  load: benchLoad,
  busy: benchBusyPage,
  memory: benchMemory,
};

const named = process.argv.slice(2);
const known = Object.keys({ ...IN_NODE, ...IN_BROWSERS });
if (named.some((name) => !known.includes(name))) {
  console.error(`The benchmarks are: ${known.join(', ')}.`);
  process.exit(2);
}
const chosen = (benches) =>
  Object.entries(benches).flatMap(([name, bench]) => (!named.length || named.includes(name) ? bench : []));

console.log(`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`);
for (const bench of chosen(IN_NODE)) bench();
for (const name of chosen(IN_BROWSERS).length ? selectedBrowsers() : []) {
  const pair = await launchPair(name);
  try {
    console.log(`\n${await pair.ours.browser.version()}`);
    for (const bench of chosen(IN_BROWSERS)) await bench(pair);
  } finally {
    await pair.close();
  }
}
