import { useEffect, useMemo, useState } from 'preact/hooks';
import { code } from '../../present/visible.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/text.ts';
import { Words } from '../../ui/Words.tsx';
import { useChecker } from '../context.ts';
import { Empty } from '../Empty.tsx';
import { LinkView } from '../link/LinkView.tsx';
import { LinkList } from '../list/LinkList.tsx';
import { MessageReport, ReportButtons } from '../Report.tsx';
import { openFilePicker } from './PasteBox.tsx';
import type { MessageSummary, Reading } from './read.ts';
import type { Pasted } from './use-pasted.ts';

const LONGEST_QUICK_TEXT = 5000;
const MOST_UNREAD_NAMED = 20;
/** A QR code holds no more. */
const LONGEST_CODE = 7089;

interface Outcome {
  input: Pasted;
  /** Null if reading failed. */
  reading: Reading | null;
  /** Tells one outcome from the next. */
  serial: number;
}

/** Undefined while it is being read. */
function useReading({ text, html, links, files, screenshot }: Pasted): Outcome | undefined {
  const input = useMemo(() => ({ text, html, links, files, screenshot }), [text, html, links, files, screenshot]);
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => {
    let isCurrent = true;
    import('./read.ts')
      .then(({ read }) => read(input))
      .catch(() => null)
      .then((reading) => isCurrent && setOutcome((last) => ({ input, reading, serial: (last?.serial ?? 0) + 1 })));
    return () => {
      isCurrent = false;
    };
  }, [input]);
  // Short text is read within a frame or two. Keeping the last outcome until then spares a flicker at every key.
  const isQuick = text !== '' && text.length + (html?.length ?? 0) <= LONGEST_QUICK_TEXT;
  return outcome?.input === input || isQuick ? outcome : undefined;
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

const Unread = ({ lines }: { lines: string[] }) => (
  <div class="notice unread-only" data-verdict="caution" role="alert">
    <h2 class="heading">{t('nothingChecked')}</h2>
    {lines.slice(0, MOST_UNREAD_NAMED).map((line) => (
      <p>{line}</p>
    ))}
    {lines.length > MOST_UNREAD_NAMED && <p>{t('andMore', { count: lines.length - MOST_UNREAD_NAMED })}</p>}
  </div>
);

function MessageHead({ verdict, label, lines }: MessageSummary) {
  const shade = verdict === 'incomplete' ? 'caution' : verdict;
  return (
    <div class="summary message-head" data-verdict={shade} role={verdict === 'clear' ? 'status' : 'alert'}>
      <p class="verdict">
        <Icon name={shade} />
        {t('messageVerdict', { verdict: label })}
      </p>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </div>
  );
}

function Links({ reading: { links, unread, codes }, pasted }: { reading: Reading; pasted: Pasted }) {
  const subjects = useMemo(() => links.map((link) => ({ link })), [links]);
  const [first] = links;
  if (links.length > 1) return <LinkList subjects={subjects} unread={unread} />;
  if (first) return <LinkView link={first} unread={unread} />;
  if (unread.length > 0) return <Unread lines={unread} />;
  if (codes > 0) return null;
  if (pasted.screenshot) return <Empty icon="qr" title="noCodeTitle" advice="noCodeInTabAdvice" />;
  if (pasted.files?.[0]?.type.startsWith('image/'))
    return <Empty icon="qr" title="noCodeTitle" advice="noCodeAdvice" />;
  return <Empty icon="search" title="noLinkTitle" advice={pasted.files ? 'noLinkInFileAdvice' : 'noLinkAdvice'} />;
}

/** A message's own answer stands above its links, and is what its report gives. */
function Found({ reading, pasted }: { reading: Reading; pasted: Pasted }) {
  const { settings } = useChecker();
  const summary = useMemo(() => reading.summarize?.(settings), [reading, settings]);
  if (!summary) return <Links reading={reading} pasted={pasted} />;
  return (
    <MessageReport.Provider value={summary.report}>
      <MessageHead {...summary} />
      <Links reading={reading} pasted={pasted} />
      {!reading.links.length && (
        <div class="buttons">
          <ReportButtons name="message-report" report={summary.report} />
        </div>
      )}
    </MessageReport.Provider>
  );
}

function Result(pasted: Pasted) {
  const outcome = useReading(pasted);
  if (!outcome) {
    return (
      <p class="soft empty" role="status">
        {t('readingNow')}
      </p>
    );
  }
  const { input, reading, serial } = outcome;
  if (!reading) return <Empty icon="caution" title="nothingChecked" advice="readingFailed" />;
  const names = input.files?.map(({ name }) => name).join(', ');
  const count = reading.codes > 0 ? t('codesRead', { count: reading.codes }) : '';
  return (
    <>
      {(names || count) && (
        <p class="soft" id="origin" role="status">
          {names && <Words phrase={[code(names)]} />}
          {names && count && ' · '}
          {count}
        </p>
      )}
      {reading.codes > 0 && reading.links.length > 0 && (
        <p class="soft" id="code-advice">
          {t('codeAdvice', { verdict: t('verdictClear') })}
        </p>
      )}
      <Found key={serial} reading={reading} pasted={input} />
      {reading.codeTexts.map((text) => (
        <CodeText text={text} />
      ))}
    </>
  );
}

const DropZone = () => (
  <div class="drop-zone">
    <Empty icon="file" title="dropTitle" advice="dropAdvice">
      <button type="button" class="button primary" onClick={openFilePicker}>
        {t('chooseFile')}
      </button>
    </Empty>
  </div>
);

/** The links in pasted or selected text, in files, or in the QR codes of a picture. */
export function PastedView(pasted: Pasted) {
  if (pasted.awaitsFile) return <DropZone />;
  if (pasted.screenshot === null) return <Empty icon="lock" title="noScreenshotTitle" advice="noScreenshotAdvice" />;
  return <Result {...pasted} />;
}
