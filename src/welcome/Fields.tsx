// Two make-believe sign-in pages. No content script runs here, so this page draws what one would show at their fields.
import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { analyze } from '../core/analyze.ts';
import { translate } from '../platform/i18n.ts';
import { presentArrival } from '../present/arrival.ts';
import { presentSiteLine } from '../present/site-line.ts';
import { SummaryView } from '../ui/SummaryView.tsx';
import { t } from '../ui/text.ts';

const PAGE = 'https://harbour-roofing.example/signin';

interface SignInProps {
  title: string;
  field: InputHTMLAttributes<HTMLInputElement>;
  children: ComponentChildren;
}

/** The field is masked by its style, since a password manager would fill a real one. Nothing reads its value. */
const SignIn = ({ title, field, children }: SignInProps) => (
  <li class="sign-in">
    <p class="code soft">{PAGE}</p>
    <h3>{title}</h3>
    <label>
      {t('tryPassword')}
      <input class="field" autocomplete="off" spellcheck={false} {...field} />
    </label>
    <div role="status">{children}</div>
  </li>
);

function CalmLine() {
  const [isShown, show] = useState(false);
  const { link } = analyze(PAGE);
  const field = { id: 'try-line', onFocus: () => show(true), onInput: () => show(false) };
  return (
    <SignIn title={t('tryPlainTitle')} field={field}>
      {isShown && link && (
        <SummaryView summary={presentSiteLine(translate, link, { by: 'link', from: 'mail.example.org' })} />
      )}
    </SignIn>
  );
}

function Question() {
  const [step, setStep] = useState<'unasked' | 'asking' | 'typing'>('unasked');
  const goBack = useRef<HTMLButtonElement>(null);
  useEffect(() => goBack.current?.focus(), [step]);
  const title = t('tryFalseTitle');
  const id = 'try-question';
  const ask = () => step === 'unasked' && setStep('asking');

  function answer(next: typeof step) {
    // The pressed button is about to go, so the field gets the focus. That must happen before the step changes, or the
    // focus would bring up the question again.
    document.getElementById(id)?.focus();
    setStep(next);
  }

  return (
    <SignIn title={title} field={{ id, readOnly: step !== 'typing', onFocus: ask, onClick: ask }}>
      {step === 'asking' && (
        <SummaryView summary={presentArrival(translate, analyze(PAGE, { asking: { secret: 'password', title } }))}>
          <div class="buttons">
            <button type="button" class="button primary" ref={goBack} onClick={() => answer('unasked')}>
              {t('guardBack')}
            </button>
            <button type="button" class="text-button" onClick={() => answer('typing')}>
              {t('questionGoOn')}
            </button>
          </div>
        </SummaryView>
      )}
    </SignIn>
  );
}

export const Fields = () => (
  <ul class="sign-ins">
    <CalmLine />
    <Question />
  </ul>
);
