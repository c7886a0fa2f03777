import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Revealed } from '../platform/messages.ts';
import { Icon } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import type { Subject } from './context.ts';
import { LinkView } from './link/LinkView.tsx';

interface OpenedLink {
  subject: Subject;
  /** The control that opened the link, and how far the page was scrolled. Going back restores both. */
  opener: Element | null;
  scroll: number;
}

/** The stack of links that the user has opened in full. One link can open another that is inside its query. */
export function useOpened() {
  const [steps, setSteps] = useState<OpenedLink[]>([]);
  const left = useRef<OpenedLink | undefined>(undefined);
  useLayoutEffect(() => {
    const { opener, scroll = 0 } = left.current ?? {};
    left.current = undefined;
    const target = opener instanceof HTMLElement && opener.isConnected ? opener : document.getElementById('back');
    target?.focus({ preventScroll: true });
    scrollTo(0, scroll);
  }, [steps]);
  return {
    subject: steps.at(-1)?.subject,
    open: (subject: Subject) => setSteps([...steps, { subject, opener: document.activeElement, scroll: scrollY }]),
    back() {
      left.current = steps.at(-1);
      setSteps(steps.slice(0, -1));
    },
    closeAll: () => setSteps((before) => (before.length ? [] : before)),
  };
}

interface Props {
  subject: Subject;
  onBack(): void;
  /** Shown between the buttons and the link. */
  children?: ComponentChildren;
}

export function OpenedView({ subject, onBack, children }: Props) {
  const [outcome, setOutcome] = useState<Revealed>();
  useLayoutEffect(() => setOutcome(undefined), [subject]);
  return (
    <div class="view">
      <div class="buttons">
        <button type="button" id="back" class="button" onClick={onBack}>
          <Icon name="back" />
          {t('back')}
        </button>
        {subject.reveal && (
          <button type="button" id="reveal" class="button" onClick={() => subject.reveal?.().then(setOutcome)}>
            <Icon name="target" />
            {t('reveal')}
          </button>
        )}
      </div>
      {outcome && outcome !== 'shown' && (
        <p class="notice" role="alert">
          {t(outcome === 'hidden' ? 'revealHidden' : 'revealGone')}
        </p>
      )}
      {children}
      <LinkView link={subject.link} arrival={subject.arrival} />
    </div>
  );
}
