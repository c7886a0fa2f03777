import { useState } from 'preact/hooks';
import { type Phrase, plainText } from '../../present/phrase.ts';
import { MASK } from '../../present/secrets.ts';
import type { EncodedValue } from '../../present/sections/encoded.ts';
import type { DetailRow, Section } from '../../present/sections/row.ts';
import { t } from '../../ui/text.ts';
import { Words } from '../../ui/Words.tsx';
import { useChecker } from '../context.ts';
import { CopyButton } from './CopyButton.tsx';

const Lines = ({ lines }: { lines: Phrase[] }) => (
  <>
    {lines.map((line) => (
      <div class="json code">
        <Words phrase={line} />
      </div>
    ))}
  </>
);

const Note = ({ phrase }: { phrase: Phrase }) => (
  <p class="note">
    <Words phrase={phrase} />
  </p>
);

function InspectButton({ href }: { href: string }) {
  const { open } = useChecker();
  return (
    <button type="button" class="text-button inspect" onClick={() => open({ link: { href } })}>
      {t('inspectValue')}
    </button>
  );
}

function Reading({ offer, lines, link }: EncodedValue) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="text-button read" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {offer}
      </button>
      {isOpen && (
        <div class="reading">
          <Lines lines={lines} />
          {link && <InspectButton href={link} />}
        </div>
      )}
    </>
  );
}

function RowView({ row }: { row: DetailRow }) {
  const { label, value, notes, tag, raw, secret, json, copy, link, reading } = row;
  // A row can be switched to one other form: the secret behind its mask, or else its value before decoding.
  const other = secret ?? raw;
  const [showsOther, setShowsOther] = useState(false);
  const labels = secret ? (['showSecret', 'hideSecret'] as const) : (['showRaw', 'showDecoded'] as const);
  const isMasked = Boolean(secret) && !showsOther;
  const isAllMasked = isMasked && plainText(value) === MASK;
  return (
    <div class="row">
      <dt>
        <Words phrase={label} />
      </dt>
      <dd>
        <div class="value">
          {json && !showsOther ? <Lines lines={json} /> : <Words phrase={(showsOther && other) || value} />}{' '}
          {tag && <span class="tag">{tag}</span>}{' '}
          {other && (
            <button type="button" class="text-button switch" onClick={() => setShowsOther(!showsOther)}>
              {t(labels[showsOther ? 1 : 0])}
            </button>
          )}{' '}
          {link && !isAllMasked && <InspectButton href={link} />} {reading && !isAllMasked && <Reading {...reading} />}
          {notes.map((note) => (
            <Note phrase={note} />
          ))}
        </div>
        {copy && !isMasked && <CopyButton label={t('copyValue', { name: plainText(label) })} text={() => copy} />}
      </dd>
    </div>
  );
}

interface Props {
  section: Section;
  /** False if the line that opens the section already shows the same title. */
  hasTitle: boolean;
  onMore(): void;
}

export const SectionView = ({ section: { title, about, rows, more }, hasTitle, onMore }: Props) => (
  <div class="section">
    {hasTitle && <h3>{title}</h3>}
    {about && <Note phrase={about} />}
    <dl>
      {rows.map((row) => (
        <RowView row={row} />
      ))}
    </dl>
    {more && (
      <button type="button" class="text-button more-rows" onClick={onMore}>
        {more}
      </button>
    )}
  </div>
);
