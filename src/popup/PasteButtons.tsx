import { openFilePicker } from '../checker/paste/PasteBox.tsx';
import type { Pasted } from '../checker/paste/use-pasted.ts';
import { hasWebPages } from '../platform/application.ts';
import { IS_FIREFOX } from '../platform/install.ts';
import { takeScreenshot } from '../platform/screenshot.ts';
import { openOwnPage } from '../platform/tabs.ts';
import { IconButton } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import { usePopup } from './context.ts';

const isInTab = () => document.documentElement.classList.contains('in-tab');

/** Beside the paste box: choose files, or read the QR codes that the tab shows. */
export function PasteButtons({ setPasted }: { setPasted(pasted: Pasted): void }) {
  const { tabId } = usePopup();

  async function chooseFile() {
    if (!IS_FIREFOX || isInTab()) return openFilePicker();
    // Firefox closes a popup when a file picker opens, and the choice would be lost.
    await openOwnPage(`popup.html?tab=${tabId}&choose`);
    window.close();
  }

  const readTab = async () => setPasted({ text: '', screenshot: await takeScreenshot() });

  return (
    <>
      <IconButton id="choose-file" icon="file" label={t('chooseFile')} onClick={chooseFile} />
      {hasWebPages && !isInTab() && <IconButton id="read-tab" icon="qr" label={t('readTabCodes')} onClick={readTab} />}
    </>
  );
}
