import type { ComponentChild } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isWarning } from '../../core/severity.ts';
import { translate } from '../../platform/i18n.ts';
import { placeName } from '../../present/host.ts';
import { labelOf } from '../../present/summary.ts';
import { code } from '../../present/visible.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/text.ts';
import { Words } from '../../ui/Words.tsx';
import { type Subject, usePopup } from '../context.ts';
import { entryReader, type Group, groupEntries } from './groups.ts';
import { LinkRow } from './LinkRow.tsx';

const PAGE_SIZE = 40;
/** With more groups than this open, the list would be rows and no overview. */
const MOST_OPEN = 5;

/** Only the first items are in the document, however many there are. */
function Paged<Item>({ items, view }: { items: Item[]; view(item: Item, index: number): ComponentChild }) {
  const [most, setMost] = useState(PAGE_SIZE);
  return (
    <ul>
      {items.slice(0, most).map(view)}
      {items.length > most && (
        <li class="more">
          <button type="button" class="text-button" onClick={() => setMost(most * 2)}>
            {t('showMore', { count: items.length - most })}
          </button>
        </li>
      )}
    </ul>
  );
}

function GroupView({ group: { key, entries, count }, opensAtFirst }: { group: Group; opensAtFirst: boolean }) {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? opensAtFirst;
  const { report } = entries[0];
  const name = key.endsWith(':') ? code(key) : key ? placeName(report) : t('verdictInvalid');
  return (
    <li class="group">
      <button
        type="button"
        class="group-head"
        data-verdict={report.verdict}
        aria-expanded={isOpen}
        onClick={() => setChosen(!isOpen)}
      >
        <Icon name={report.verdict} />
        <span class="group-name">
          <Words phrase={[name]} />
        </span>
        {(isWarning(report.verdict) || report.hidden) && (
          <span class="group-verdict">{labelOf(translate, report)}</span>
        )}
        <span class="count">{count.toLocaleString(translate('languageTag'))}</span>
        <Icon name="next" />
      </button>
      {isOpen && (
        <Paged
          items={entries}
          view={(entry) => (
            <li>
              <LinkRow {...entry} omitsVerdict={entries.at(-1)?.report.verdict === report.verdict} />
            </li>
          )}
        />
      )}
    </li>
  );
}

/** `subjects` may grow between renders, but nothing in it may change: give the list a new key for that. */
export function LinkList({ subjects }: { subjects: Subject[] }) {
  const { settings } = usePopup().state;
  const [filter, setFilter] = useState('');
  const read = useMemo(() => entryReader(settings), [settings]);
  const entries = useMemo(() => read(subjects), [read, subjects]);
  const groups = useMemo(() => groupEntries(entries, filter), [entries, filter]);
  const links = groups.reduce((sum, { count }) => sum + count, 0);
  const warnings = groups
    .flatMap((group) => group.entries.filter(({ report }) => isWarning(report.verdict)))
    .reduce((sum, { count }) => sum + count, 0);

  const isShort = groups.length <= MOST_OPEN && links <= PAGE_SIZE;
  const groupView = (group: Group, index: number) => (
    <GroupView
      key={group.key}
      group={group}
      opensAtFirst={index < MOST_OPEN && (isShort || isWarning(group.entries[0].report.verdict))}
    />
  );
  return (
    <>
      <input
        type="search"
        class="field filter"
        placeholder={t('filter')}
        aria-label={t('filter')}
        value={filter}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      <p class="soft totals" role="status">
        {groups.length ? t('totals', { links, sites: groups.length, warnings }) : t('filterEmpty')}
      </p>
      {groups.length > 0 && (
        <div class="panel groups">
          <Paged items={groups} view={groupView} />
        </div>
      )}
    </>
  );
}
