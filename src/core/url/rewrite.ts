/** A global pattern, and what stands in place of a match, given its groups. */
export type Rule = [pattern: RegExp, replace: (match: string, ...groups: string[]) => string];

/** A match whose replacement has another length, as ranges of the text before and after. */
interface Edit {
  before: Span;
  after: Span;
}

export interface Span {
  start: number;
  end: number;
}

function lastEditBefore(edits: Edit[], offset: number): Edit | undefined {
  let [low, high] = [0, edits.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((edits[middle]?.after.start ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return edits[low - 1];
}

/** Where a span stood before the edits. If it starts or ends inside a replacement, it takes in all that was replaced. */
function undo({ start, end }: Span, edits: Edit[]): Span {
  const first = lastEditBefore(edits, start);
  const last = lastEditBefore(edits, end);
  const side = first && start < first.after.end ? 'start' : 'end';
  return {
    start: first ? start + first.before[side] - first.after[side] : start,
    end: last ? end + last.before.end - last.after.end : end,
  };
}

/** Applies the rules in turn. `sourceOf` says where a span of the result was written. */
export function rewrite(written: string, rules: Rule[]): { text: string; sourceOf: (span: Span) => Span } {
  const steps: Edit[][] = [];
  let text = written;
  for (const [pattern, replace] of rules) {
    const edits: Edit[] = [];
    let removed = 0;
    text = text.replace(pattern, (match, ...rest) => {
      const replacement = replace(match, ...rest);
      if (replacement.length === match.length) return replacement;
      // `replace` passes the match's offset after its groups.
      const start = rest.find((argument) => typeof argument === 'number') ?? 0;
      const after = { start: start - removed, end: start - removed + replacement.length };
      edits.push({ before: { start, end: start + match.length }, after });
      removed += match.length - replacement.length;
      return replacement;
    });
    steps.push(edits);
  }
  return { text, sourceOf: (span) => steps.reduceRight(undo, span) };
}
