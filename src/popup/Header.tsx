import { openOptions } from '../platform/tabs.ts';
import { IconButton } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import { PauseButton } from './Pause.tsx';

const VIEWS = { link: 'viewLink', page: 'viewPage' } as const;
export type PopupTab = keyof typeof VIEWS;

interface Props {
  /** Null while neither is showing. */
  view: PopupTab | null;
  onView(view: PopupTab): void;
  url: string | undefined;
}

export const Header = ({ view, onView, url }: Props) => (
  <header>
    <h1>
      <img src="icons/48.png" width="24" height="24" alt={t('extensionName')} />
    </h1>
    <nav>
      {(['link', 'page'] as const).map((each) => (
        <button type="button" id={`view-${each}`} aria-current={each === view} onClick={() => onView(each)}>
          {t(VIEWS[each])}
        </button>
      ))}
    </nav>
    <PauseButton url={url} />
    <IconButton
      id="settings"
      icon="settings"
      label={t('settingsTitle')}
      onClick={() => openOptions().then(() => window.close())}
    />
  </header>
);
