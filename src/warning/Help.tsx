// "I already typed it", "Report this" and "Why?", under a warning's choices.
import { useState } from 'preact/hooks';
import type { Report } from '../core/report.ts';
import { translate } from '../platform/i18n.ts';
import { mailtoFor, pageReport } from '../present/help-desk.ts';
import type { Phrase } from '../present/phrase.ts';
import { reasonsWhy, remedies } from '../present/warning-help.ts';
import type { OpenPage, WarningKind } from '../rules/page.ts';
import { Icon } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';

interface Props {
  page: OpenPage | null;
  report: Report | null;
  kind: WarningKind;
  helpDeskAddress: string;
}

type Topic = 'typed' | 'report' | 'why';

const Points = ({ points }: { points: Phrase[] }) => (
  <ul>
    {points.map((point) => (
      <li>
        <Words phrase={point} />
      </li>
    ))}
  </ul>
);

const AlreadyTyped = ({ page, report, helpDeskAddress: address }: Props) => (
  <>
    <p>{t('typedAtOnce')}</p>
    {remedies(translate, report, page?.asking?.secret).map(({ title, steps }) => (
      <div>
        <h2>{title}</h2>
        <Points points={steps} />
      </div>
    ))}
    <p>{address ? t('typedTellHelpDesk', { address }) : t('typedTell')}</p>
  </>
);

export function Help(props: Props) {
  const { page, report, kind, helpDeskAddress: address } = props;
  const [topic, setTopic] = useState<Topic>();
  const [outcome, setOutcome] = useState<'reportDrafted' | 'reportCopied' | 'copyFailed'>();
  const reportText = report ? pageReport(translate, report, page?.promise?.page) : '';

  function showReport(how: typeof outcome): void {
    setTopic('report');
    setOutcome(how);
  }
  const copy = () =>
    navigator.clipboard.writeText(reportText).then(
      () => showReport('reportCopied'),
      () => showReport('copyFailed'),
    );
  const toggle = (name: Topic, label: string) => (
    <button
      type="button"
      id={name}
      class="text-button"
      aria-expanded={topic === name}
      aria-controls="help"
      onClick={() => setTopic(topic === name ? undefined : name)}
    >
      {label}
    </button>
  );

  return (
    <>
      <div class="topics">
        {toggle('typed', t('typedAlready'))}
        {report && address && (
          <a
            id="report"
            class="text-button"
            href={mailtoFor(translate, address, reportText)}
            target="_blank"
            rel="noreferrer"
            title={address}
            onClick={() => showReport('reportDrafted')}
          >
            {t('reportThis')}
          </a>
        )}
        {report && !address && (
          <button type="button" id="report" class="text-button" onClick={copy}>
            {t('reportThis')}
          </button>
        )}
        {toggle('why', t('whyWarned'))}
      </div>
      {/* Always in the page, since screen readers announce only what appears in a region that they already know. */}
      <div id="help" aria-live="polite">
        {topic && (
          <section class="panel" key={topic} ref={bringIntoView}>
            {topic === 'typed' && <AlreadyTyped {...props} />}
            {topic === 'why' && <Points points={reasonsWhy(translate, report, kind === 'question')} />}
            {topic === 'report' && outcome && (
              <>
                <p class="outcome">{t(outcome, { address })}</p>
                <pre class="code">{reportText}</pre>
                {address && (
                  <button type="button" id="copy-report" class="button" onClick={copy}>
                    <Icon name="copy" />
                    {t('reportCopy')}
                  </button>
                )}
              </>
            )}
          </section>
        )}
      </div>
    </>
  );
}

/** In a small or zoomed window, the answer would open below the edge, and the click would seem to do nothing. */
function bringIntoView(panel: HTMLElement | null): void {
  // The panel is not yet laid out when its ref is set.
  requestAnimationFrame(() => panel?.scrollIntoView({ block: 'nearest' }));
}
