import { pageAddress } from '../core/url/page.ts';
import { IconButton } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import { usePopup } from './context.ts';

type Props = { url: string | undefined };

function usePause(url: string | undefined) {
  const { state, change } = usePopup();
  const page = pageAddress(url);
  const site = page?.scheme.startsWith('http') ? page.site : null;
  if (!site) return null;
  const isPaused = state.settings.pausedSites.includes(site);
  const toggle = () =>
    change(({ pausedSites = [] }) => ({
      pausedSites: isPaused ? pausedSites.filter((each) => each !== site) : [...pausedSites, site],
    }));
  const isManaged = !state.settings.allowExemptions || state.policy.pausedSites?.includes(site);
  return { site: page?.siteUnicode ?? site, isPaused, isManaged, toggle };
}

export function PauseButton({ url }: Props) {
  const pause = usePause(url);
  if (!pause || pause.isManaged) return null;
  const { site, isPaused, toggle } = pause;
  return (
    <IconButton
      id="pause"
      icon={isPaused ? 'resume' : 'pause'}
      label={t(isPaused ? 'resumeOn' : 'pauseOn', { site })}
      onClick={toggle}
    />
  );
}

export function PausedNotice({ url }: Props) {
  const pause = usePause(url);
  if (!pause?.isPaused) return null;
  return (
    <p class="notice paused" role="status">
      <span>{t('pausedOn', { site: pause.site })}</span>
      {pause.isManaged ? (
        <span class="soft">{t('managed')}</span>
      ) : (
        <button type="button" class="text-button" onClick={pause.toggle}>
          {t('resume')}
        </button>
      )}
    </p>
  );
}
