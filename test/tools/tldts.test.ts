import { build } from 'esbuild';
import { parse } from 'tldts';
import trie from 'tldts/dist/cjs/src/data/trie.js';
import { expect, test } from 'vitest';
import { quickTldts } from '../../src/tools/build/tldts.ts';

const { edgeStart, edgeLength, edgeChild, labelText, rulesRoot, exceptionsRoot } = trie;

function everyRule() {
  let end = 0;
  const labels = Array.from(edgeLength, (length) => {
    end += length;
    return labelText.slice(end - length, end).replace('*', 'any');
  });
  const under = (node) =>
    labels
      .slice(edgeStart[node], edgeStart[node + 1])
      .flatMap((label, index) => [label, ...under(edgeChild[edgeStart[node] + index]).map((one) => `${one}.${label}`)]);
  return [...under(rulesRoot), ...under(exceptionsRoot)];
}

test('the extension’s tldts splits a host under every rule as the published one does', async () => {
  const { outputFiles } = await build({
    stdin: { contents: "export { parse } from 'tldts';", resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [quickTldts],
  });
  expect(outputFiles[0].text).toContain('fromBase64');
  const quick = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const hosts = everyRule().flatMap((rule) => [rule, `www.shop.${rule}`]);
  expect(hosts.length).toBeGreaterThan(18_000);
  for (const allowPrivateDomains of [true, false]) {
    const options = { extractHostname: false, allowPrivateDomains };
    const differs = (host) => JSON.stringify(quick.parse(host, options)) !== JSON.stringify(parse(host, options));
    expect(hosts.filter(differs)).toEqual([]);
  }
});
