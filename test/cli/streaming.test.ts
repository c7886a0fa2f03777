import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { A, B, hrefs, start } from './whereto.ts';

test('a link past the limit is refused, and the next is still read', async () => {
  expect(await hrefs([], { input: `${A}${'a'.repeat(5e6)} ${B}` })).toEqual(['too-long', B]);
});

test('input far larger than the heap is read', async () => {
  const child = start(['--json'], ['--max-old-space-size=32']);
  Readable.from(Array(50).fill(`${'-'.repeat(1e6)} ${A} `)).pipe(child.stdin);
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect([status, output.trim().split('\n').length]).toEqual([0, 50]);
});

test('a line is answered before the input ends', async () => {
  const child = start(['--json']);
  child.stdin.write(`${A}\n`);
  const [line] = await once(child.stdout, 'data');
  child.stdin.end();
  expect(JSON.parse(line).link.href).toBe(A);
});

test('a closed pipe ends it quietly, though the input is still open', async () => {
  const child = start([]);
  child.stdin.on('error', () => {}).write(`${A}\n`.repeat(20_000));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
