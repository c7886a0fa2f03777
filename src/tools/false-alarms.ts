// `npm run false-alarms -- FILE`: prints how often the links of a file, taken to be honest, raise an alarm.
// Each line is a URL, a host, or a JSON object with `href` and any fields of `analyze`'s context. Objects that share a
// `message` count as one mail. The file may be compressed with gzip.
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { analyze, type Context, type Report, type Verdict } from '../core/index.ts';

const USAGE = 'Usage: npm run false-alarms -- FILE [--list]';

type Sample = Context & { href: string; message?: string | number };

function parseLine(line: string): Sample {
  if (!line.startsWith('{')) return { href: /^[a-z][a-z\d+-]*:/i.test(line) ? line : `https://${line}` };
  const sample: Sample = JSON.parse(line);
  if (typeof sample.href !== 'string') throw new Error('"href" is missing');
  return sample;
}

function readSamples(file: string): Sample[] {
  const bytes = fs.readFileSync(file);
  const text = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  return text.split('\n').flatMap((line, index) => {
    try {
      return line.trim() ? [parseLine(line.trim())] : [];
    } catch (error) {
      throw new Error(`${file}, line ${index + 1}: ${(error as Error).message}`);
    }
  });
}

const isAlarm = ({ verdict }: Report) => verdict === 'caution' || verdict === 'danger';

function printRates(samples: Sample[], listsAlarms: boolean): void {
  const counts: Record<Verdict, number> = { danger: 0, caution: 0, invalid: 0, clear: 0 };
  const messages = new Set(samples.flatMap(({ message }) => message ?? []));
  const alarmedMessages = new Set();
  for (const sample of samples) {
    const report = analyze(sample.href, sample);
    counts[report.verdict]++;
    if (!isAlarm(report)) continue;
    if (sample.message !== undefined) alarmedMessages.add(sample.message);
    // JSON escapes the control characters that a link could send to the terminal.
    if (listsAlarms) console.log(report.verdict, report.findings[0]?.id, JSON.stringify(sample));
  }

  console.log(`${samples.length} links`);
  for (const verdict of ['danger', 'caution', 'invalid'] as const) {
    const rate = (counts[verdict] / samples.length) * 100_000;
    console.log(`${verdict}: ${counts[verdict]}, or ${rate.toFixed(1)} per 100,000`);
  }
  if (messages.size) {
    const share = (alarmedMessages.size / messages.size) * 100;
    console.log(`messages with an alarm: ${alarmedMessages.size} of ${messages.size}, or ${share.toFixed(1)}%`);
  }
}

try {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { list: { type: 'boolean' } } });
  const [file, ...others] = positionals;
  if (!file || others.length) throw new Error(USAGE);
  const samples = readSamples(file);
  if (!samples.length) throw new Error(`${file} holds no links.`);
  printRates(samples, values.list ?? false);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
