import type { ComponentChildren } from 'preact';
import type { Summary } from '../present/summary.ts';
import { Icon } from './Icon.tsx';
import { Words } from './Words.tsx';

export function SummaryView({ summary, children }: { summary: Summary; children?: ComponentChildren }) {
  const { verdict, label, headline, through, sentences } = summary;
  return (
    <div class="summary" data-verdict={verdict}>
      <p class="verdict">
        <Icon name={verdict} />
        {label}
      </p>
      <h2 class="headline">
        <Words phrase={headline} />
      </h2>
      {through && <p class="soft">{through}</p>}
      {sentences.map((sentence) => (
        <p>
          <Words phrase={sentence} />
        </p>
      ))}
      {children}
    </div>
  );
}
