import type { ComponentChild } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isWarning } from '../../core/severity.ts';
import { pageAddress } from '../../core/url/page.ts';
import type { Revealed } from '../../platform/messages.ts';
import { listReport } from '../../present/help-desk.ts';
import { placeName } from '../../present/host.ts';
import { code } from '../../present/visible.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t, translate } from '../../ui/text.ts';
import { Words } from '../../ui/Words.tsx';
import { type Subject, useChecker } from '../context.ts';
import { ReportButtons, UnreadNotice } from '../Report.tsx';
import { entryReader, type Group, groupEntries, isPlain, type ListedLink } from './groups.ts';
import { LinkRow } from './LinkRow.tsx';

const PAGE_SIZE = 40;
/** At most this many groups start out open. With more, the list would no longer give an overview. */
const MOST_OPEN = 5;
/** Each try is a message to the page, which may hold the same link thousands of times. */
const MOST_COPIES_TRIED = 50;

/** Renders one page of items and a button for more, since a scan can find thousands. */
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

/** A link can be in a closed menu in one place and in plain sight in another, so its copies are tried in turn. */
async function revealAny(copies: Subject[]): Promise<Revealed> {
  let outcome: Revealed = 'gone';
  for (const { reveal } of copies.slice(0, MOST_COPIES_TRIED)) {
    const answer = await reveal?.();
    if (answer === 'shown') return answer;
    if (answer === 'hidden') outcome = answer;
  }
  return outcome;
}

function GroupView({ group, opensAtFirst }: { group: Group; opensAtFirst: boolean }) {
  const { place, entries, count, staysOnPage } = group;
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? opensAtFirst;
  const { report, label } = entries[0];
  const name = place.endsWith(':') ? code(place) : place ? placeName(report) : label;
  const rowView = ({ link, report, count, copies }: ListedLink) => (
    <li>
      <LinkRow
        link={link}
        report={report}
        count={count}
        reveal={copies[0]?.reveal && (() => revealAny(copies))}
        omitsVerdict
      />
    </li>
  );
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
        {place && !isPlain(report) && <span class="group-verdict">{label}</span>}
        {staysOnPage && <span class="group-verdict">{t('thisSite')}</span>}
        <span class="count">{count.toLocaleString(translate('languageTag'))}</span>
        <Icon name="next" />
      </button>
      {isOpen && <Paged items={entries} view={rowView} />}
    </li>
  );
}

interface Props {
  /** Links may be appended between renders. Any other change needs a new `round`, since each link is judged once. */
  subjects: Subject[];
  /** Counts the scans of a page. A new scan empties the list, but keeps what the user typed into the filter. */
  round?: number;
  /** More links are on their way, so a report would not cover them all. */
  isGrowing?: boolean;
  /** The address of the page that was checked, whose own site is folded away. */
  page?: string | undefined;
  /** A line for each part of the message or page that was not read. */
  unread?: string[] | undefined;
}

const countOf = (groups: Group[]) => groups.reduce((sum, { count }) => sum + count, 0);
const hasWarning = ({ entries }: Group) => isWarning(entries[0].report.verdict);

export function LinkList({ subjects, round, isGrowing, page, unread = [] }: Props) {
  const { settings } = useChecker();
  const [filter, setFilter] = useState('');
  const read = useMemo(() => entryReader(translate, settings), [settings, round]);
  const entries = useMemo(() => read(subjects), [read, subjects]);
  const groups = useMemo(() => groupEntries(entries, filter, pageAddress(page)), [entries, filter, page]);
  const totals = {
    links: countOf(groups),
    sites: new Set(groups.map(({ place }) => place)).size,
    warnings: countOf(groups.filter(hasWarning)),
  };

  // Someone who filters is looking for a link, wherever it goes.
  const unfolded = filter ? groups : groups.filter(({ staysOnPage }) => !staysOnPage);
  const isShort = unfolded.length <= MOST_OPEN && countOf(unfolded) <= PAGE_SIZE;
  const groupView = (group: Group, index: number) => (
    <GroupView
      key={group.key}
      group={group}
      opensAtFirst={index < Math.min(MOST_OPEN, unfolded.length) && (isShort || hasWarning(group))}
    />
  );
  const report = () =>
    listReport(
      translate,
      groupEntries(entries, '', null).flatMap((group) => group.entries),
      unread,
    );
  return (
    <>
      <UnreadNotice unread={unread} />
      <input
        type="search"
        class="field filter"
        placeholder={t('filter')}
        aria-label={t('filter')}
        value={filter}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      <div class="buttons totals-row" hidden={!entries.length}>
        <p class="soft totals" role="status">
          {groups.length ? t('totals', totals) : t('filterEmpty')}
        </p>
        {!isGrowing && <ReportButtons name={round ? 'scan-report' : 'list-report'} report={report} />}
      </div>
      {groups.length > 0 && (
        <div class="panel groups">
          <Paged items={groups} view={groupView} />
        </div>
      )}
    </>
  );
}
