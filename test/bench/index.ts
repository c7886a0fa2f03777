// `npm run bench [-- NAME… --samples FACTOR]`: every budget, or the benchmarks named. docs/performance.md has the method.
import os from 'node:os';
import { parseArgs } from 'node:util';
import { selectedBrowsers } from '../e2e/harness/selection.ts';
import { benchApproach, benchAsleep, benchAwake, benchField } from './cards.ts';
import { benchScaling, benchSizes } from './library.ts';
import { benchMemory } from './memory.ts';
import { benchBusyPage, benchFrames, benchLoad } from './pages.ts';
import { launchPair } from './pair.ts';
import { benchReaders } from './readers.ts';

const IN_NODE = { sizes: benchSizes, scaling: benchScaling, readers: benchReaders };
const IN_BROWSERS = {
  awake: benchAwake,
  field: benchField,
  approach: benchApproach,
  asleep: benchAsleep,
  load: benchLoad,
  frames: benchFrames,
  busy: benchBusyPage,
  memory: benchMemory,
};
/** These take long and have no budget, so they run only when named. */
const ON_REQUEST = ['busy', 'memory'];

const { positionals, values } = parseArgs({ allowPositionals: true, options: { samples: { type: 'string' } } });
const sampleFactor = Number(values.samples ?? 1);
const known = Object.keys({ ...IN_NODE, ...IN_BROWSERS });
if (positionals.some((name) => !known.includes(name)) || !(sampleFactor > 0)) {
  console.error(`The benchmarks are: ${known.join(', ')}. "--samples 3" takes three times as many samples.`);
  process.exit(2);
}
const names = positionals.length > 0 ? positionals : known.filter((name) => !ON_REQUEST.includes(name));
const chosen = (benches) => names.flatMap((name) => benches[name] ?? []);

console.log(`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`);
for (const bench of chosen(IN_NODE)) bench();
for (const name of chosen(IN_BROWSERS).length ? selectedBrowsers() : []) {
  const pair = await launchPair(name, sampleFactor);
  try {
    console.log(`\n${await pair.ours.browser.version()}`);
    for (const bench of chosen(IN_BROWSERS)) await bench(pair);
  } finally {
    await pair.close();
  }
}
