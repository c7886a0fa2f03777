import { useMemo } from 'preact/hooks';
import { findLinks } from '../../core/find/index.ts';
import type { PageLink } from '../../platform/messages.ts';
import { Empty } from '../Empty.tsx';
import { LinkView } from '../link/LinkView.tsx';
import { LinkList } from '../list/LinkList.tsx';

/** `links` are the real ones, and `text` has their labels, which are not links of their own. */
function linksOf(text: string, links: PageLink[]): PageLink[] {
  const known = new Set(
    links.flatMap(({ href, text: label = '' }) => [href, ...findLinks(label).map((found) => found.href)]),
  );
  return [...links, ...findLinks(text).filter(({ href }) => !known.has(href))];
}

/** The links in pasted or selected text. */
export function PastedView({ text, links }: { text: string; links: PageLink[] }) {
  const subjects = useMemo(() => linksOf(text, links).map((link) => ({ link })), [text, links]);
  const [first] = subjects;
  if (!first) return <Empty icon="search" title="noLinkTitle" advice="noLinkAdvice" />;
  return subjects.length === 1 ? <LinkView link={first.link} /> : <LinkList key={text} subjects={subjects} />;
}
