import { useEffect, useMemo, useState } from 'preact/hooks';
import { t } from '../../ui/text.ts';
import { useChecker } from '../context.ts';
import { Empty } from '../Empty.tsx';
import { LinkView } from '../link/LinkView.tsx';
import { AnswerList, AnswerView } from './AnswerView.tsx';
import { openFilePicker } from './PasteBox.tsx';
import type { LinkContext, Reading } from './read.ts';
import type { Pasted } from './use-pasted.ts';

/** A text up to this long is read within a frame or two. */
const LONGEST_QUICK_TEXT = 5000;

interface Outcome {
  input: Pasted;
  /** Null if reading failed. */
  readings: Reading[] | null;
  /** Differs for each reading, so that the view of a new one starts afresh. */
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
      .then((readings) => isCurrent && setOutcome((last) => ({ input, readings, serial: (last?.serial ?? 0) + 1 })));
    return () => {
      isCurrent = false;
    };
  }, [input]);
  // Keeping the last outcome while a short text is read spares a flicker at every key.
  const isQuick = text !== '' && text.length + (html?.length ?? 0) <= LONGEST_QUICK_TEXT;
  return outcome?.input === input || isQuick ? outcome : undefined;
}

interface Props extends Pasted {
  linkContext?: LinkContext | undefined;
}

function Found({ readings, files, screenshot, linkContext }: Props & { readings: Reading[] }) {
  const { settings } = useChecker();
  const all = useMemo(
    () => readings.map((reading) => ({ reading, ...reading.judge(settings, linkContext) })),
    [readings, settings, linkContext],
  );
  const [only] = all;
  if (!only || all.length > 1) return <AnswerList all={all} />;
  const { reading, facts, links, isLoneLink } = only;
  if (reading.isBlankPicture) {
    return <Empty icon="qr" title="noCodeTitle" advice={screenshot ? 'noCodeInTabAdvice' : 'noCodeAdvice'} />;
  }
  if (isLoneLink && links[0]) return <LinkView link={links[0]} />;
  // A message that is pasted as plain text loses the links behind its buttons.
  const isBareText = !files && !screenshot && !links.length && !facts.original && !facts.hasPhoneNumber;
  return (
    <>
      <AnswerView {...only} />
      {isBareText && <p class="soft">{t('noLinkAdvice')}</p>}
    </>
  );
}

function Result(props: Props) {
  const outcome = useReading(props);
  if (!outcome) {
    return (
      <p class="soft empty" role="status">
        {t('readingNow')}
      </p>
    );
  }
  const { input, readings, serial } = outcome;
  if (!readings) return <Empty icon="caution" title="nothingChecked" advice="readingFailed" />;
  return <Found key={serial} {...input} readings={readings} linkContext={props.linkContext} />;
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

/** The answer for pasted or selected text, for files, or for the QR codes of a picture. */
export function PastedView(pasted: Props) {
  if (pasted.awaitsFile) return <DropZone />;
  if (pasted.screenshot === null) return <Empty icon="lock" title="noScreenshotTitle" advice="noScreenshotAdvice" />;
  return <Result {...pasted} />;
}
