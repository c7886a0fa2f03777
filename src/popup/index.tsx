import './popup.css';
import { render } from 'preact';
import { translate as t } from '../platform/i18n.ts';
import { onRecentLinksChange, recentLinks } from '../platform/recent-links.ts';
import { ask } from '../platform/send.ts';
import { activeTabId } from '../platform/tabs.ts';
import type { Card } from '../present/card.ts';
import { Words } from '../ui/Words.tsx';

function LinkView({ card }: { card: Card }) {
  return (
    <main data-verdict={card.verdict}>
      <p class="verdict">{card.label}</p>
      <h1>
        <Words phrase={card.headline} />
      </h1>
      {card.sentences.map((sentence) => (
        <p>
          <Words phrase={sentence} />
        </p>
      ))}
      <dl>
        {card.lines.flat().map(({ label, value }) => (
          <>
            <dt>{label}</dt>
            <dd>
              <Words phrase={value} />
            </dd>
          </>
        ))}
      </dl>
    </main>
  );
}

async function show(tabId: number): Promise<void> {
  const [link] = await recentLinks(tabId);
  const card = link && (await ask('explain', link));
  const empty = (
    <main>
      <h1>{t('emptyTitle')}</h1>
      <p>{t(link ? 'workerFailed' : 'emptyAdvice')}</p>
    </main>
  );
  render(card ? <LinkView card={card} /> : empty, document.body);
}

document.documentElement.lang = t('languageTag');
activeTabId().then((tabId = -1) => {
  onRecentLinksChange(tabId, () => show(tabId));
  return show(tabId);
});
