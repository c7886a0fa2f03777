import { useMemo, useState } from 'preact/hooks';
import { anatomyOf } from '../../core/anatomy/index.ts';
import { isTrusted } from '../../core/trust.ts';
import { translate } from '../../platform/i18n.ts';
import type { PageLink } from '../../platform/messages.ts';
import { presentExplanation } from '../../present/explanation.ts';
import { helpDeskReport } from '../../present/help-desk.ts';
import { judge, sourceOf } from '../../rules/judge.ts';
import { SummaryView } from '../../ui/SummaryView.tsx';
import { t } from '../../ui/text.ts';
import { AddressView, Words } from '../../ui/Words.tsx';
import { usePopup } from '../context.ts';
import { CopyButton } from './CopyButton.tsx';
import { Route } from './Route.tsx';
import { SectionView } from './SectionView.tsx';
import { Trust } from './Trust.tsx';

function FullLink({ link }: { link: PageLink }) {
  const { settings } = usePopup().state;
  const { report, anatomy, explanation } = useMemo(() => {
    const report = judge(link, settings);
    const anatomy = anatomyOf(report, link);
    return { report, anatomy, explanation: presentExplanation(translate, report, anatomy, sourceOf(link)) };
  }, [link, settings]);
  const { summary, notes, hops, origin } = explanation;
  const { cleanLink } = anatomy;
  const [hopIndex, setHopIndex] = useState(hops.length - 1);
  const hop = hops[hopIndex];
  const trust = <Trust report={report} />;
  const isSilenced = isTrusted(report.destination, settings.trustedHosts);

  return (
    <>
      <div role={summary.verdict === 'clear' ? 'status' : 'alert'}>
        <SummaryView summary={summary}>
          {notes.map((note) => (
            <p class="soft">
              <Words phrase={note} />
            </p>
          ))}
          {isSilenced && trust}
        </SummaryView>
      </div>
      <div class="buttons">
        <CopyButton id="copy-link" label={t('copyLink')} text={() => report.link?.href ?? link.href} />
        {cleanLink && (
          <CopyButton id="copy-clean" label={t('copyClean')} about={t('copyCleanAbout')} text={() => cleanLink} />
        )}
        <CopyButton
          id="copy-report"
          label={t('copyReport')}
          about={t('copyReportAbout')}
          text={() => helpDeskReport(translate, report, anatomy, summary, { ...link, written: link.href })}
        />
      </div>
      {hops.length > 1 && <Route hops={hops} chosen={hopIndex} onChoose={setHopIndex} />}
      {hop && (
        <div class="panel anatomy" key={hopIndex}>
          <p class="whole">
            <AddressView pieces={hop.address} />
          </p>
          {hop.sections.map((section) => (
            <SectionView section={section} />
          ))}
        </div>
      )}
      {origin && (
        <div class="panel anatomy">
          <SectionView section={origin} />
        </div>
      )}
      {!isSilenced && trust}
    </>
  );
}

/** Keyed, so that a password that was shown for one link is masked again for the next. */
export const LinkView = ({ link }: { link: PageLink }) => <FullLink key={link.href} link={link} />;
