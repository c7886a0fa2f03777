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
  for (const [owner, line] of ORGANISATIONS.join('').split('\n').entries()) {
    for (const entry of line ? line.split(' ') : []) {
      const dot = entry.indexOf('.');
      if (dot > 0) {
        const tildes = entry.lastIndexOf('~') + 1;
        name = entry.slice(tildes, dot);
        kind = kindOf(name, tildes);
      }
      const suffix = entry.slice(dot + 1);
      const domain = `${name}.${suffix}`;
      references.set(domain, { domain, name, suffix, source: 'list', kind, owner });
    }
  }
  return references;
}

let listed: Map<string, Reference> | undefined;

/** By domain. Read on first use, so that loading the module costs nothing. */
export function listedSites(): ReadonlyMap<string, Reference> {
  listed ??= readList();
  return listed;
}
