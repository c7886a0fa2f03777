import { ORGANISATIONS } from '../data/organisations/index.ts';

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

function readList(): Map<string, Reference> {
  const references = new Map<string, Reference>();
  let name = '';
  let kind = kindOf(name);
  // This runs once in a cold worker, where callbacks are several times faster than iterators.
  ORGANISATIONS.join('')
    .split('\n')
    .forEach((line, owner) => {
      if (!line) return;
      line.split(' ').forEach((entry) => {
        const dot = entry.indexOf('.');
        let domain = entry;
        if (dot === 0) domain = name + entry;
        else {
          const tildes = entry[0] !== '~' ? 0 : entry[1] === '~' ? 2 : 1;
          if (tildes) domain = entry.slice(tildes);
          name = entry.slice(tildes, dot);
          kind = kindOf(name, tildes);
        }
        references.set(domain, { domain, name, suffix: entry.slice(dot + 1), source: 'list', kind, owner });
      });
    });
  return references;
}

let listed: Map<string, Reference> | undefined;

/** By domain. Read on first use, so that loading the module costs nothing. */
export function listedSites(): ReadonlyMap<string, Reference> {
  listed ??= readList();
  return listed;
}
