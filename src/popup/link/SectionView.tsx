import { useState } from 'preact/hooks';
import { plainText } from '../../present/phrase.ts';
import type { DetailRow, Section } from '../../present/sections/row.ts';
import { t } from '../../ui/text.ts';
import { Words } from '../../ui/Words.tsx';
import { usePopup } from '../context.ts';
import { CopyButton } from './CopyButton.tsx';

function RowView({ row }: { row: DetailRow }) {
  const { label, value, notes, tag, raw, secret, json, copy, link } = row;
  const { open } = usePopup();
  // The one other form that a row can have: what is behind its mask, or its value before decoding.
  const other = secret ?? raw;
  const [showsOther, setShowsOther] = useState(false);
  const switchLabel = secret ? (showsOther ? 'hideSecret' : 'showSecret') : showsOther ? 'showDecoded' : 'showRaw';
  return (
    <div class="row">
      <dt>
        <Words phrase={label} />
      </dt>
      <dd>
        <div class="value">
          {json && !showsOther ? (
            json.map((line) => (
              <div class="json code">
                <Words phrase={line} />
              </div>
            ))
          ) : (
            <Words phrase={(showsOther && other) || value} />
          )}{' '}
          {tag && <span class="tag">{tag}</span>}{' '}
          {other && (
            <button type="button" class="text-button switch" onClick={() => setShowsOther(!showsOther)}>
              {t(switchLabel)}
            </button>
          )}{' '}
          {link && (
            <button type="button" class="text-button inspect" onClick={() => open({ link: { href: link } })}>
              {t('inspectValue')}
            </button>
          )}
          {notes.map((note) => (
            <p class="note">
              <Words phrase={note} />
            </p>
          ))}
        </div>
        {copy && <CopyButton label={t('copyValue', { name: plainText(label) })} text={() => copy} />}
      </dd>
    </div>
  );
}

export function SectionView({ section: { part, title, about, rows, more } }: { section: Section }) {
  // "Scheme" over a single row that is called "Scheme" would say it twice.
  const isOneRow = rows.length === 1 && plainText(rows[0]?.label ?? []) === title;
  return (
    <div class={isOneRow ? 'part single' : 'part'} data-part={part}>
      <h3 class={isOneRow ? 'unseen' : undefined}>{title}</h3>
      {about && (
        <p class="note">
          <Words phrase={about} />
        </p>
      )}
      <dl>
        {rows.map((row) => (
          <RowView row={row} />
        ))}
      </dl>
      {more && <p class="note">{more}</p>}
    </div>
  );
}
