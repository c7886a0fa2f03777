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

export const EXAMPLES: { label: MessageKey; lesson: MessageKey; link: PageLink }[] = [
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

/** A button that looks like a link: no content script runs on this page, and nothing here should lead away. */
export function Example({ label, lesson, link }: (typeof EXAMPLES)[number]) {
  const { summary, hops } = useMemo(() => explain(link.href), [link]);
  const [isShown, setShown] = useState(false);
  const [show, hide] = [() => setShown(true), () => setShown(false)];
  return (
    <li>
      <div class="try">
        <button
          type="button"
          class="example"
          onMouseEnter={show}
          onFocus={show}
          onClick={show}
          onMouseLeave={hide}
          onBlur={hide}
          onKeyDown={({ key }) => key === 'Escape' && hide()}
        >
          {t(label)}
        </button>
        <div class="floating" role="status">
          {isShown && <SummaryView summary={summary} />}
        </div>
      </div>
      <div>
        <AddressView pieces={hops[0]?.address ?? []} />
        <p class="soft">{t(lesson)}</p>
      </div>
    </li>
  );
}
