import { openFilePicker } from '../checker/paste/PasteBox.tsx';
import type { Pasted } from '../checker/paste/use-pasted.ts';
import { hasWebPages } from '../platform/application.ts';
import { continueInTab } from '../platform/checker-tab.ts';
import { takeScreenshot } from '../platform/screenshot.ts';
import { IconButton } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import { type Errand, usePopup } from './context.ts';

/** Beside the paste box: choose files, or read the QR codes that the tab shows. */
export function PasteButtons({ setPasted }: { setPasted(pasted: Pasted): void }) {
  const { tabId, isInTab, pasted } = usePopup();

  const chooseFile = () =>
    isInTab ? openFilePicker() : continueInTab<Errand>(tabId, { pasted: { ...pasted, awaitsFile: true } });
  const readTab = async () => setPasted({ text: '', screenshot: await takeScreenshot() });

  return (
    <>
      <IconButton id="choose-file" icon="file" label={t('chooseFile')} onClick={chooseFile} />
      {hasWebPages && !isInTab && <IconButton id="read-tab" icon="qr" label={t('readTabCodes')} onClick={readTab} />}
    </>
  );
}
