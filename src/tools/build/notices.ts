import fs from 'node:fs';
import type { Metafile } from 'esbuild';
import { type File, namesIn, readJson } from './files.ts';

/** Data inside a package that has a licence of its own. */
const DATA: Record<string, string> = {
  tldts:
    'Includes the Public Suffix List (https://publicsuffix.org/list/), under the Mozilla Public License 2.0, whose text is in this file.',
  unhomoglyph:
    'Includes data from confusables.txt of Unicode Technical Standard #39. Copyright © Unicode, Inc. Used under the Unicode License (https://www.unicode.org/license.txt).',
};

function noticeFor(folder: string): string {
  const { name, version, license } = readJson<{ name: string; version: string; license: string }>(
    `${folder}/package.json`,
  );
  const file = namesIn(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled but has no licence file.`);
  const text = fs.readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r\n', '\n').trim();
  const source = `Source: the npm package ${name}@${version}`;
  return [`${name} ${version} (${license})\n${source}`, ...(DATA[name] ? [DATA[name]] : []), text].join('\n\n');
}

/** The licence of every package that went into the bundles, so that the list cannot fall behind them. */
export function notices(metafiles: Metafile[]): File {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const text = ['Whereto includes the following software.', ...[...folders].sort().map(noticeFor)].join(
    `\n\n${'='.repeat(72)}\n`,
  );
  // The byte order mark makes browsers read it as UTF-8.
  return ['THIRD-PARTY-NOTICES.txt', `\uFEFF${text}\n`];
}
