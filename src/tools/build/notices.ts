import fs from 'node:fs';
import type { Metafile } from 'esbuild';
import { type File, namesIn, readJson } from './files.ts';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const SEPARATOR = `\n\n${'='.repeat(72)}\n`;

/** Data inside a package that has a licence of its own. */
const DATA: Record<string, string> = {
  tldts:
    'Includes the Public Suffix List (https://publicsuffix.org/list/), under the Mozilla Public License 2.0, whose text is in this file.',
  unhomoglyph:
    'Includes data from confusables.txt of Unicode Technical Standard #39. Copyright © Unicode, Inc. Used under the Unicode License (https://www.unicode.org/license.txt).',
};

/** Installed packages that are not bundled themselves, but from which a committed data file was generated. */
const SOURCES_OF_DATA = ['node_modules/unhomoglyph'];

/** A data file that is generated from a package which is not installed has its notice beside it. */
function committedNotices(): string[] {
  const files = fs.readdirSync('src', { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => file.endsWith('-notice.txt'))
    .map((file) => fs.readFileSync(`src/${file}`, 'utf8').trim());
}

const textOf = (file: string) => fs.readFileSync(file, 'utf8').replaceAll('\r\n', '\n').trim();

function noticeFor(folder: string): string {
  const { name, version, license } = readJson<{ name: string; version: string; license: string }>(
    `${folder}/package.json`,
  );
  const file = namesIn(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled but has no licence file.`);
  const text = textOf(`${folder}/${file}`);
  const source = `Source: the npm package ${name}@${version}`;
  // A package that bundles others keeps their licences in a folder.
  const inner = `${folder}/dist/licenses`;
  const innerTexts = fs.existsSync(inner) ? namesIn(inner).map((each) => textOf(`${inner}/${each}`)) : [];
  return [`${name} ${version} (${license})\n${source}`, ...(DATA[name] ? [DATA[name]] : []), text, ...innerTexts].join(
    '\n\n',
  );
}

/** The licence of every package that went into the bundles, so that the list cannot fall behind them. */
export function notices(metafiles: Metafile[]): File {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const bundled = inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []);
  const packages = [...new Set(bundled), ...SOURCES_OF_DATA];
  const texts = new Set([...packages.map(noticeFor), ...committedNotices()]);
  const text = ['Whereto includes the following software.', ...[...texts].sort()].join(SEPARATOR);
  // The byte order mark makes browsers read it as UTF-8.
  return ['THIRD-PARTY-NOTICES.txt', `\uFEFF${text}\n`];
}
