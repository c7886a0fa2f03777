import { useEffect, useState } from 'preact/hooks';
import type { Subject } from '../../checker/context.ts';
import { askFrame, scanFrames } from '../../platform/frames.ts';
import type { ScanBatch } from '../../platform/messages.ts';

export interface Scan {
  /** Counts the scans, so that the list can tell a new one from a longer one. */
  round: number;
  /** The tab's address when the scan began. */
  page: string | undefined;
  subjects: Subject[];
  /** How many links the frames that have answered so far hold in all; null until one has. */
  total: number | null;
  /** The page was closed or left before all its links were read. */
  isCutShort: boolean;
}

/** Drawing the list is slower than reading a batch of links, so during a scan it is redrawn only this often. */
const REDRAW_MS = 500;

const sum = (totals: Map<number, number>) => [...totals.values()].reduce((all, count) => all + count, 0);

function runScan(tabId: number, round: number, page: string | undefined, report: (scan: Scan) => void): () => void {
  const totals = new Map<number, number>();
  const subjects: Subject[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function publish(hasEnded = false) {
    clearTimeout(timer);
    timer = undefined;
    const total = totals.size ? sum(totals) : null;
    report({ round, page, subjects: [...subjects], total, isCutShort: hasEnded && total !== subjects.length });
  }

  function take({ frame, total, start, links }: ScanBatch) {
    totals.set(frame, total);
    for (const [offset, link] of links.entries()) {
      const reveal = async () => (await askFrame(tabId, 'all', 'reveal', { frame, index: start + offset })) ?? 'gone';
      subjects.push({ link, reveal });
    }
    const isFirstOrLast = subjects.length === links.length || subjects.length === sum(totals);
    if (isFirstOrLast) publish();
    else timer ??= setTimeout(publish, REDRAW_MS);
  }

  publish();
  const started = scanFrames(tabId, take, () => publish(true));
  return () => {
    clearTimeout(timer);
    started.then((stop) => stop());
  };
}

/** No scan runs until `start` is called. */
export function useScan(tabId: number, page: string | undefined): [scan: Scan | undefined, start: () => void] {
  const [round, setRound] = useState(0);
  const [scan, setScan] = useState<Scan>();
  useEffect(() => (round ? runScan(tabId, round, page, setScan) : undefined), [round]);
  return [scan, () => setRound(round + 1)];
}
