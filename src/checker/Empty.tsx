import type { ComponentChildren } from 'preact';
import type { MessageKey } from '../_locales/keys.ts';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';

interface Props {
  icon: IconName;
  title: MessageKey;
  advice: MessageKey;
  children?: ComponentChildren;
}

export const Empty = ({ icon, title, advice, children }: Props) => (
  <div class="empty">
    <span class="empty-icon">
      <Icon name={icon} />
    </span>
    <h2>{t(title)}</h2>
    <p class="soft">{t(advice)}</p>
    {children}
  </div>
);
