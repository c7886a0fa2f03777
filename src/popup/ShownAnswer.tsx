// In a mail client: the answer for the message that the tab shows.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Empty } from '../checker/Empty.tsx';
import { PastedView } from '../checker/paste/PastedView.tsx';
import { readShown, type ShownMessage } from '../platform/shown-message.ts';

export function ShownAnswer({ tabId }: { tabId: number }) {
  const [shown, setShown] = useState<ShownMessage | 'failed' | null>(null);
  useEffect(() => void readShown(tabId).then(setShown, () => setShown('failed')), [tabId]);
  const files = useMemo(() => (shown && shown !== 'failed' ? [shown.source] : []), [shown]);
  if (shown === 'failed') return <Empty icon="caution" title="nothingChecked" advice="readingFailed" />;
  return shown && <PastedView text="" files={files} linkContext={shown.linkContext} />;
}
