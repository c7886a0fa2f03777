// A waking worker compiles and runs all of tldts before it can answer, so the build does what it can of that.
import fs from 'node:fs';
import type { Plugin } from 'esbuild';
import { runModule } from './run-module.ts';

const DERIVED = 'edgeOffset, edgeHash, wildcardEdge';

// Chrome has `fromBase64` from version 140.
const DECODER = `function bytesOf(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}`;

/** Byte order is kept as it is: every machine that these browsers run on is little-endian. */
const literalOf = (value: unknown) =>
  ArrayBuffer.isView(value)
    ? `new ${value.constructor.name}(bytesOf('${Buffer.from(value.buffer).toString('base64')}').buffer)`
    : JSON.stringify(value);

/** tldts hashes every label of the suffix list as it loads. This swaps that step, and the list, for their result. */
async function withFinishedTables(path: string): Promise<string> {
  const source = fs.readFileSync(path, 'utf8');
  const [, head, setUp, lookUp] = /^(.*?)(import [^\n]*'\.\/data\/trie';.*?)(let matchNode\b.*)$/s.exec(source) ?? [];
  const constants = setUp?.match(/^const charCodeAt = .*/m);
  if (!constants) throw new Error('tldts has changed how it loads. Bring src/tools/build/tldts.ts in step.');
  const tables = await runModule(`${setUp}\nexport { ${DERIVED} };\nexport * from './data/trie';`, path);
  const lines = Object.entries(tables).map(([name, value]) => `const ${name} = ${literalOf(value)};`);
  return [head, constants[0], DECODER, ...lines, lookUp].join('\n');
}

/** The core gives tldts host names only, never whole addresses. */
const NO_ADDRESS_PARSER = `export const extractedHostnameValidated = false, extractedBracketedHost = false;
export default () => { throw new Error('This build of tldts takes only host names.'); };`;

export const quickTldts: Plugin = {
  name: 'quick-tldts',
  setup({ onLoad }) {
    onLoad({ filter: /tldts[\\/].*[\\/]suffix-trie\.js$/ }, async ({ path }) => ({
      contents: await withFinishedTables(path),
    }));
    onLoad({ filter: /tldts-core[\\/].*[\\/]extract-hostname\.js$/ }, () => ({ contents: NO_ADDRESS_PARSER }));
  },
};
