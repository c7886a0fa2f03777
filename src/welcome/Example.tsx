import { useMemo, useState } from 'preact/hooks';
import { analyze } from '../core/analyze.ts';
import { anatomyOf } from '../core/anatomy/index.ts';
import { translate } from '../platform/i18n.ts';
import { presentExplanation } from '../present/explanation.ts';
import { AddressView } from '../ui/AddressView.tsx';
import { SummaryView } from '../ui/SummaryView.tsx';
import { t } from '../ui/text.ts';
import type { EXAMPLES } from './examples.ts';

export function explain(href: string) {
  const report = analyze(href);
  return presentExplanation(translate, report, anatomyOf(report));
}

/** A button that looks like a link: no content script runs on this page, and nothing here should lead away. */
export function Example({ label, lesson, link }: (typeof EXAMPLES)[number]) {
  const { summary, stops } = useMemo(() => explain(link.href), [link]);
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
        <AddressView pieces={stops[0]?.address ?? []} />
        <p class="soft">{t(lesson)}</p>
      </div>
    </li>
  );
}
