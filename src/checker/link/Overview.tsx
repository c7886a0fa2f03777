import type { OverviewLine } from '../../present/overview.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Words } from '../../ui/Words.tsx';
import { SectionView } from './SectionView.tsx';

const LineContent = ({ line: { label, value, tag } }: { line: OverviewLine }) => (
  <>
    <span class="line-label">{label}</span>{' '}
    <span class="line-value">
      <Words phrase={value} /> {tag && <span class="tag">{tag}</span>}
    </span>
  </>
);

/** A line for each part of a link, which opens to that part's explanations. `onMore` lengthens their lists. */
export const Overview = ({ lines, onMore }: { lines: OverviewLine[]; onMore(): void }) => (
  <>
    {lines.map((line) =>
      line.sections.length ? (
        <details class="part" data-part={line.part}>
          <summary class="line">
            <LineContent line={line} />
            <Icon name="next" />
          </summary>
          {line.sections.map((section) => (
            <SectionView section={section} hasTitle={section.title !== line.label} onMore={onMore} />
          ))}
        </details>
      ) : (
        <div class="part line" data-part={line.part}>
          <LineContent line={line} />
        </div>
      ),
    )}
  </>
);
