import { useMemo, useState } from 'preact/hooks';
import { anatomyOf } from '../../core/anatomy/index.ts';
import { FIRST_ROWS } from '../../core/anatomy/values.ts';
import { presentArrival } from '../../present/arrival.ts';
import { presentExplanation } from '../../present/explanation.ts';
import { linkReport } from '../../present/help-desk.ts';
import { presentOverview } from '../../present/overview.ts';
import { code } from '../../present/visible.ts';
import { judge, type PageLink, sourceOf } from '../../rules/judge.ts';
import { judgePage, type OpenPage } from '../../rules/page.ts';
import { SummaryView } from '../../ui/SummaryView.tsx';
import { t, translate } from '../../ui/text.ts';
import { AddressView, Words } from '../../ui/Words.tsx';
import { useChecker } from '../context.ts';
import { ReportButtons, UnreadNotice } from '../Report.tsx';
import { CopyButton } from './CopyButton.tsx';
import { Overview } from './Overview.tsx';
import { Route } from './Route.tsx';

interface Props {
  link: PageLink;
  /** Set if `link` is the address of an open page. */
  arrival?: OpenPage | undefined;
  /** A line for each part of the link's message that was not read. */
  unread?: string[] | undefined;
}

function FullLink({ link, arrival, unread = [] }: Props) {
  const { settings, LookUp, Trust } = useChecker();
  const [mostRows, setMostRows] = useState(FIRST_ROWS);
  const [chosenHop, chooseHop] = useState<number>();
  const report = useMemo(() => (arrival ? judgePage(arrival, settings) : judge(link, settings)), [link, settings]);
  const { cleanLink, explanation } = useMemo(() => {
    const anatomy = anatomyOf(report, link, mostRows);
    return { ...anatomy, explanation: presentExplanation(translate, report, anatomy, sourceOf(link)) };
  }, [report, mostRows]);
  const { notes, hops } = explanation;
  const summary = arrival ? presentArrival(translate, report) : explanation.summary;
  const hopIndex = chosenHop ?? hops.length - 1;
  const hop = hops[hopIndex];
  const lines = useMemo(
    () => presentOverview(translate, report, explanation, hopIndex, sourceOf(link)),
    [explanation, hopIndex],
  );

  return (
    <>
      <div role={summary.verdict === 'clear' ? 'status' : 'alert'}>
        <SummaryView summary={summary}>
          {notes.map((note) => (
            <p class="soft">
              <Words phrase={note} />
            </p>
          ))}
        </SummaryView>
      </div>
      {LookUp && <LookUp link={link} report={report} />}
      <UnreadNotice unread={unread} />
      <div class="panel anatomy">
        {hops.length > 1 && <Route hops={hops} chosen={hopIndex} onChoose={chooseHop} />}
        <p class="whole">{hop ? <AddressView pieces={hop.address} /> : <Words phrase={[code(link.href, 200)]} />}</p>
        <Overview key={hopIndex} lines={lines} onMore={() => setMostRows(mostRows * 4)} />
      </div>
      <div class="buttons">
        <CopyButton id="copy-link" label={t('copyLink')} text={() => report.link?.href ?? link.href} />
        {cleanLink && (
          <CopyButton id="copy-clean" label={t('copyClean')} about={t('copyCleanAbout')} text={() => cleanLink} />
        )}
        <ReportButtons name="report" report={() => linkReport(translate, report, link, unread)} />
      </div>
      {Trust && <Trust report={report} />}
    </>
  );
}

/** The key resets all state when the link changes, so that a password that was unmasked is masked again. */
export const LinkView = (props: Props) => <FullLink key={`${props.link.href} ${props.link.text}`} {...props} />;
