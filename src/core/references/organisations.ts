import { shapeOf } from '../reading/letters.ts';
import { addTo, nearNames } from './name-index.ts';
import { shelfOf, shelfOfShape } from './shelf.ts';
import { SHELVES } from './shelves.precomputed.ts';

/** A site that a link might imitate. */
export interface Reference {
  /** Registrable, in ASCII. */
  domain: string;
  /** The domain's first label, as it is displayed. */
  name: string;
  suffix: string;
  /** Why it counts: it is well known, the user protects it, it holds the link, or the link's text names it. */
  source: 'list' | 'protect' | 'page' | 'text';
  /** How much the name says without its suffix. */
  kind: 'distinctive' | 'word' | 'generic';
  /** Equal for the domains of one listed organisation. */
  owner: number | null;
}

const KINDS = ['distinctive', 'word', 'generic'] as const;

/** Short names are somebody else's initials too. */
export const kindOf = (name: string, tildes = 0): Reference['kind'] =>
  KINDS[Math.max(tildes, 4 - name.length)] ?? 'generic';

function readLine(line: string): Reference[] {
  const [owner = '', first = '', ...more] = line.split(' ');
  const tildes = first.lastIndexOf('~') + 1;
  const dot = first.indexOf('.');
  const name = first.slice(tildes, dot);
  const common = { name, source: 'list', kind: kindOf(name, tildes), owner: Number.parseInt(owner, 36) } as const;
  return [first.slice(dot), ...more].map((ending) => ({ domain: name + ending, suffix: ending.slice(1), ...common }));
}

interface Shelf {
  byDomain: Map<string, Reference>;
  byShape: Map<string, Reference[]>;
}

const opened = new Map<string, Shelf>();

/** A shelf is read when it is first needed. One link needs a handful of the several hundred. */
function open(key: string): Shelf | undefined {
  let shelf = opened.get(key);
  if (shelf || !Object.hasOwn(SHELVES, key)) return shelf;
  shelf = { byDomain: new Map(), byShape: new Map() };
  for (const reference of SHELVES[key]?.split('\n').flatMap(readLine) ?? []) {
    const shape = shapeOf(reference.name);
    shelf.byDomain.set(reference.domain, reference);
    addTo(shelf.byShape, shape, reference);
  }
  opened.set(key, shelf);
  return shelf;
}

export const listedSite = (domain: string) => open(shelfOf(domain.split('.', 1)[0] ?? ''))?.byDomain.get(domain);

export const listedWithShape = (shape: string) => open(shelfOfShape(shape))?.byShape.get(shape);

export const listedNear = nearNames((length) => {
  const lines = Object.values(SHELVES).join('\n').replaceAll('-', '');
  return lines.match(new RegExp(`(?<=[ ~])\\w{${length}}(?=\\.)`, 'g')) ?? [];
});
