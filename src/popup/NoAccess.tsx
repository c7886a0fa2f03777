import type { MessageKey } from '../_locales/keys.ts';
import { Empty } from '../checker/Empty.tsx';
import { requestAccess } from '../platform/install.ts';
import { reloadTab } from '../platform/tabs.ts';
import { t } from '../ui/text.ts';
import type { Access } from './access.ts';

function Remedy({ label, apply }: { label: MessageKey; apply(): Promise<unknown> }) {
  return (
    <button type="button" id="remedy" class="button primary" onClick={() => apply().then(() => window.close())}>
      {t(label)}
    </button>
  );
}

/** Why Whereto cannot see this tab's links, and what to do about it. */
export function NoAccess({ access: { status }, tabId }: { access: Access; tabId: number }) {
  if (status === 'loading') return <div class="empty" />;
  if (status === 'browser-page') return <Empty icon="lock" title="browserPageTitle" advice="browserPageAdvice" />;
  if (status === 'file') return <Empty icon="lock" title="withdrawnTitle" advice="fileAdvice" />;
  if (status === 'withdrawn') {
    return (
      <Empty icon="lock" title="withdrawnTitle" advice="withdrawnAdvice">
        <Remedy label="allowAccess" apply={async () => (await requestAccess()) && reloadTab(tabId)} />
      </Empty>
    );
  }
  return (
    <Empty icon="note" title="staleTitle" advice="staleAdvice">
      <Remedy label="reloadTab" apply={() => reloadTab(tabId)} />
    </Empty>
  );
}
