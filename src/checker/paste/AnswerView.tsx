// A message's or a file's answer, with its links below it.
import { useMemo, useState } from 'preact/hooks';
import type { MessageReport } from '../../message/report.ts';
import type { Answer } from '../../message/wording.ts';
import { code, visible } from '../../present/visible.ts';
import { judge, type PageLink } from '../../rules/judge.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { t } from '../../ui/text.ts';
import { Words } from '../../ui/Words.tsx';
import { useChecker } from '../context.ts';
import { LinkList } from '../list/LinkList.tsx';
import { LinkRow } from '../list/LinkRow.tsx';
import { ReportButtons, Ticket, UnreadNotice } from '../Report.tsx';
import type { Judged, Reading } from './read.ts';

/** A QR code holds no more characters. */
const LONGEST_CODE = 7089;
const LONGEST_HEADER = 200;
/** How many answers of a mailbox show at first. */
const PAGE_SIZE = 20;

export interface JudgedReading extends Judged {
  reading: Reading;
}

/** Only a warning is coloured: green would say "safe", which Whereto cannot know. */
function toneOf({ verdict, kind }: Answer): { shade: string; icon: IconName } {
  if (kind === 'warning')
    return verdict === 'danger' ? { shade: verdict, icon: verdict } : { shade: 'caution', icon: 'caution' };
  return { shade: 'clear', icon: kind === 'own' ? 'done' : kind === 'unseen' ? 'unseen' : 'unknown' };
}

function AnswerBox({ answer }: { answer: Answer }) {
  const { kind, label, headline, sentences, advice } = answer;
  const { shade, icon } = toneOf(answer);
  return (
    <div class="summary answer" data-verdict={shade} data-kind={kind}>
      <p class="verdict">
        <Icon name={icon} />
        {label}
      </p>
      <h2 class="headline">
        <Words phrase={headline} />
      </h2>
      {sentences.map((sentence) => (
        <p>
          <Words phrase={sentence} />
        </p>
      ))}
      <p class="advice">
        <Words phrase={advice} />
      </p>
    </div>
  );
}

function Headers({ original }: Pick<MessageReport, 'original'>) {
  if (!original) return null;
  const { name, from, replyTo, subject } = original;
  const lines = [
    from.length > 0 && t('messageFrom', { value: name ? `${name} <${from.join(', ')}>` : from.join(', ') }),
    replyTo.length > 0 && t('messageReplyTo', { value: replyTo.join(', ') }),
    subject && t('messageSubject', { value: subject }),
  ];
  return (
    <div class="soft message-headers">
      {lines.map(
        (line) =>
          line && (
            <p>
              <Words phrase={visible(line, LONGEST_HEADER)} />
            </p>
          ),
      )}
    </div>
  );
}

function OnlyLink({ link }: { link: PageLink }) {
  const { settings, LookUp } = useChecker();
  const report = useMemo(() => judge(link, settings), [link, settings]);
  return (
    <>
      {LookUp && <LookUp link={link} report={report} />}
      <div class="panel" id="only-link">
        <LinkRow link={link} report={report} omitsVerdict />
      </div>
    </>
  );
}

const CodeText = ({ text }: { text: string }) => (
  <section class="panel qr-text">
    <h2 class="heading">{t('codeText')}</h2>
    {text.split(/\r?\n/).map((line) => (
      <p>
        <Words phrase={[code(line, LONGEST_CODE)]} />
      </p>
    ))}
  </section>
);

function Details({ reading: { unread, codeTexts }, facts, links, ticket }: JudgedReading) {
  const subjects = useMemo(() => links.map((link) => ({ link })), [links]);
  const [first] = links;
  return (
    <Ticket.Provider value={ticket}>
      <Headers original={facts.original} />
      <UnreadNotice unread={unread} />
      {links.length > 1 ? <LinkList subjects={subjects} /> : first && <OnlyLink link={first} />}
      {codeTexts.map((text) => (
        <CodeText text={text} />
      ))}
      {links.length <= 1 && (
        <div class="buttons">
          <ReportButtons name="message-report" report={ticket} />
        </div>
      )}
    </Ticket.Provider>
  );
}

function Origin({ source, codes, id }: Reading & { id?: string }) {
  if (!source.length && !codes) return null;
  return (
    <p class="soft origin" id={id}>
      <Words phrase={source} />
      {source.length > 0 && codes > 0 && ' · '}
      {codes > 0 && t('codesRead', { count: codes })}
    </p>
  );
}

export const AnswerView = (judged: JudgedReading) => (
  <>
    <Origin {...judged.reading} id="origin" />
    <div role={judged.answer.kind === 'warning' ? 'alert' : 'status'}>
      <AnswerBox answer={judged.answer} />
    </div>
    <Details {...judged} />
  </>
);

const WORST_FIRST = ['danger', 'caution', 'incomplete', 'clear'];

/** Files that were chosen together, or the messages of a mailbox: an answer for each, the worst first. */
export function AnswerList({ all }: { all: JudgedReading[] }) {
  const [opened, setOpened] = useState<Reading>();
  const [most, setMost] = useState(PAGE_SIZE);
  const rank = ({ answer }: JudgedReading) => WORST_FIRST.indexOf(answer.verdict);
  const warnings = all.filter(({ answer }) => answer.kind === 'warning').length;
  return (
    <>
      <p class="soft" role="status">
        {t('answerTotals', { count: all.length, warnings })}
      </p>
      {[...all]
        .sort((a, b) => rank(a) - rank(b))
        .slice(0, most)
        .map((judged) => {
          const { reading, answer } = judged;
          const isOpen = opened === reading;
          return (
            <section class="view answered" key={reading}>
              <Origin {...reading} />
              <AnswerBox answer={answer} />
              <button
                type="button"
                class="text-button"
                aria-expanded={isOpen}
                onClick={() => setOpened(isOpen ? undefined : reading)}
              >
                {t('answerDetails')}
              </button>
              {isOpen && <Details {...judged} />}
            </section>
          );
        })}
      {all.length > most && (
        <button type="button" class="button" onClick={() => setMost(most * 2)}>
          {t('showMore', { count: all.length - most })}
        </button>
      )}
    </>
  );
}
