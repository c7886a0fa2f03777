import { useMemo } from 'preact/hooks';
import { anatomyOf } from '../../core/anatomy/index.ts';
import type { Report } from '../../core/report.ts';
import { addressPieces, maskedLinkText } from '../../present/address.ts';
import { labelOf } from '../../present/summary.ts';
import { code, visible } from '../../present/visible.ts';
import { Icon } from '../../ui/Icon.tsx';
import { translate } from '../../ui/text.ts';
import { AddressView, Words } from '../../ui/Words.tsx';
import { type Subject, useChecker } from '../context.ts';
import { isPlain } from './groups.ts';

function piecesOf(report: Report) {
  const { hops } = anatomyOf(report, {}, 0);
  const last = hops.at(-1);
  return last ? addressPieces(report, last, hops.length - 1) : [];
}

interface Props extends Subject {
  report: Report;
  count?: number;
  /** Set if the group's heading already gives the verdict. */
  omitsVerdict?: boolean;
}

/** A link in a line or two. Choosing it opens the full view. */
export function LinkRow({ link, reveal, report, count = 1, omitsVerdict }: Props) {
  const { open } = useChecker();
  const pieces = useMemo(() => piecesOf(report), [report]);
  const { verdict } = report;
  return (
    <button type="button" class="link-row" data-verdict={verdict} onClick={() => open({ link, reveal })}>
      <span class="link-lines">
        {!isPlain(report) && !omitsVerdict && (
          <span class="verdict">
            <Icon name={verdict} />
            {labelOf(translate, report)}
          </span>
        )}
        {link.text && (
          <bdi class="link-text">
            <Words phrase={visible(maskedLinkText(report, link.text), 120)} />
          </bdi>
        )}
        <AddressView pieces={pieces.length ? pieces : [{ part: 'other', text: [code(link.href)] }]} />
      </span>
      {count > 1 && <span class="count">×{count}</span>}
      <Icon name="next" />
    </button>
  );
}
