import fs from 'node:fs';
import { expect, test } from 'vitest';
import { allFormats } from '../../../src/core/unwrap/services/index.ts';
import { SHAPES } from '../../../src/core/unwrap/services/shapes.ts';

const DOC = fs.readFileSync('docs/wrappers.md', 'utf8');
const START = '<!-- Written from the formats by test/core/unwrap/docs.test.ts. -->';

const unique = (items) => [...new Set(items)];

function hostsOf(formats) {
  const hosts = unique(formats.flatMap((format) => format.hosts));
  return hosts
    .filter((host) => !(host.startsWith('www.') && hosts.includes(host.slice(4))))
    .map((host) => `\`${host}\``);
}

function targetOf({ params, find }) {
  if (params) return params.map((name) => `\`${name}\``);
  return find ? 'in the link itself' : 'opaque';
}

function section(title, role) {
  const ofRole = allFormats().filter((format) => format.role === role);
  const lines = unique(ofRole.map((format) => format.name)).map((name) => {
    const formats = ofRole.filter((format) => format.name === name);
    return `| ${name} | ${hostsOf(formats).join(', ')} | ${unique(formats.flatMap(targetOf)).join(', ')} |`;
  });
  return [`### ${title}`, '', '| Service | Hosts | Target |', '|---|---|---|', ...lines].join('\n');
}

const wrapped = (items) => items.join(', ').replace(/(.{1,118},) /g, '$1\n');

function shapes() {
  const names = (isReadable) =>
    unique(SHAPES.filter(({ params, find }) => Boolean(params || find) === isReadable).map(({ name }) => name)).sort();
  return `### Shapes\n\nWith a readable target:\n${wrapped(names(true))}.\n\nWith a hidden one:\n${wrapped(names(false))}.`;
}

function shorteners() {
  const hosts = hostsOf(allFormats().filter((format) => format.role === 'shortener')).sort();
  return `### Shorteners\n\n${wrapped(hosts)}`;
}

test('the manual lists the formats', async () => {
  const lists = [
    section('Redirectors and gateways', 'redirect'),
    section('Click trackers', 'tracker'),
    section('Proxies', 'proxy'),
    shorteners(),
    shapes(),
  ];
  const wanted = [DOC.slice(0, DOC.indexOf(START)) + START, ...lists].join('\n\n');
  await expect(`${wanted}\n`).toMatchFileSnapshot('../../../docs/wrappers.md');
});
