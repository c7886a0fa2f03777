import { useEffect, useState } from 'preact/hooks';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { t } from '../../ui/text.ts';
import { useChecker } from '../context.ts';

const CONFIRMATION_MS = 1600;

interface Props {
  label: string;
  text(): string;
  /** Given an id, the button shows its label. Without one it is only an icon, as beside a parameter's value. */
  id?: string;
  /** What exactly is copied, where the label is too short to say. */
  about?: string;
}

export function CopyButton({ label, text, id, about }: Props) {
  const { announce } = useChecker();
  const [outcome, setOutcome] = useState<'copied' | 'copyFailed'>();
  useEffect(() => {
    if (!outcome) return;
    announce(t(outcome));
    const timer = setTimeout(() => {
      setOutcome(undefined);
      announce('');
    }, CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      // A page that is served by plain http has no `clipboard`.
      await navigator.clipboard.writeText(text());
      setOutcome('copied');
    } catch {
      setOutcome('copyFailed');
    }
  }

  const icon = outcome === 'copied' ? 'done' : outcome ? 'invalid' : 'copy';
  if (!id) return <IconButton icon={icon} label={outcome ? t(outcome) : label} onClick={copy} />;
  return (
    <button type="button" id={id} class="button" title={about} onClick={copy}>
      <Icon name={icon} />
      {outcome === 'copyFailed' ? t(outcome) : label}
    </button>
  );
}
