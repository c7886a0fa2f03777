import { useMemo, useState } from 'preact/hooks';
import type { MessageKey } from '../_locales/keys.ts';
import { analyze } from '../core/analyze.ts';
import { anatomyOf } from '../core/anatomy/index.ts';
import { translate } from '../platform/i18n.ts';
import type { PageLink } from '../platform/messages.ts';
import { presentExplanation } from '../present/explanation.ts';
import { SummaryView } from '../ui/SummaryView.tsx';
import { t } from '../ui/text.ts';
import { AddressView } from '../ui/Words.tsx';

/** The examples use only names that are reserved for documentation. */
export const SAMPLE = 'https://shop.example.com/books?author=twain#reviews';

const EXAMPLES: { label: MessageKey; lesson: MessageKey; link: PageLink }[] = [
  { label: 'exampleHonest', lesson: 'lessonHonest', link: { href: 'https://www.example.com/orders' } },
  { label: 'exampleUser', lesson: 'lessonUser', link: { href: 'https://www.example.com@other-server.example/login' } },
  {
    label: 'exampleSubdomain',
    lesson: 'lessonSubdomain',
    link: { href: 'https://www.example.com.other-server.example/parcel' },
  },
  { label: 'exampleLetters', lesson: 'lessonLetters', link: { href: 'https://my-b\u0430nk.example/' } },
  {
    label: 'exampleWrapped',
    lesson: 'lessonWrapped',
    link: { href: 'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fnews.example.org%2Ftoday' },
  },
];

export function explain(href: string) {
  const report = analyze(href);
  return presentExplanation(translate, report, anatomyOf(report));
}

interface Props {
  example: (typeof EXAMPLES)[number];
  isShown: boolean;
  show(): void;
}

/** A button that looks like a link: no content script runs on this page, and nothing here should lead away. */
function Example({ example: { label, lesson, link }, isShown, show }: Props) {
  const { summary, hops } = useMemo(() => explain(link.href), [link]);
  return (
    <li data-shown={isShown}>
      <button type="button" class="example" aria-expanded={isShown} onMouseEnter={show} onFocus={show} onClick={show}>
        {t(label)}
      </button>
      <div class="lesson">
        <AddressView pieces={hops[0]?.address ?? []} />
        <SummaryView summary={summary} />
        <p>{t(lesson)}</p>
      </div>
    </li>
  );
}

/** The cards share one place beside the links, so none can cover a lesson or another card. */
export function Examples() {
  const [shown, setShown] = useState(0);
  return (
    <ul class="examples">
      {EXAMPLES.map((example, index) => (
        <Example example={example} isShown={index === shown} show={() => setShown(index)} />
      ))}
    </ul>
  );
}
