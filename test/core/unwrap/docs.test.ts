import fs from 'node:fs';
import { expect, test } from 'vitest';
import { allRows } from '../../../src/core/data/wrappers/index.ts';
import { MAX_DEPTH } from '../../../src/core/unwrap/index.ts';

const DOC = fs.readFileSync('docs/wrappers.md', 'utf8');
const START = '<!-- Written from the rows by test/core/unwrap/docs.test.ts. -->';

const unique = (items) => [...new Set(items)];

function hostsOf(rows) {
  const hosts = unique(rows.flatMap((row) => row.hosts));
  return hosts
    .filter((host) => !(host.startsWith('www.') && hosts.includes(host.slice(4))))
    .map((host) => `\`${host}\``);
}

function targetOf({ params, find }) {
  if (params) return params.map((name) => `\`${name}\``);
  return find ? 'in the link itself' : 'opaque';
}

function section(title, role) {
  const ofRole = allRows().filter((row) => row.role === role);
  const lines = unique(ofRole.map((row) => row.name)).map((name) => {
    const rows = ofRole.filter((row) => row.name === name);
    return `| ${name} | ${hostsOf(rows).join(', ')} | ${unique(rows.flatMap(targetOf)).join(', ')} |`;
  });
  return [`### ${title}`, '', '| Service | Hosts | Target |', '|---|---|---|', ...lines].join('\n');
}

function shorteners() {
  const hosts = hostsOf(allRows().filter((row) => row.role === 'shortener')).sort();
  return `### Shorteners\n\n${hosts.join(', ').replace(/(.{1,118},) /g, '$1\n')}`;
}

test('the manual lists the rows', async () => {
  const lists = [
    section('Redirectors and gateways', 'redirect'),
    section('Click trackers', 'tracker'),
    section('Proxies', 'proxy'),
    shorteners(),
  ];
  const wanted = [DOC.slice(0, DOC.indexOf(START)) + START, ...lists].join('\n\n');
  await expect(`${wanted}\n`).toMatchFileSnapshot('../../../docs/wrappers.md');
});

test('the manual states the depth limit', () => {
  expect(DOC).toContain(`at most ${MAX_DEPTH} wrappers`);
});
