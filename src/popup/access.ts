import { useEffect, useState } from 'preact/hooks';
import { hasWebPages } from '../platform/application.ts';
import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import { isAccessWithdrawn } from '../platform/install.ts';
import { findTab, type Tab } from '../platform/tabs.ts';
import { onTabNavigated } from '../platform/toolbar.ts';

/** Whether the content script runs in the tab, and if not, the likeliest reason. */
export interface Access {
  status: 'running' | 'loading' | 'browser-page' | 'file' | 'withdrawn' | 'stale';
  url: string | undefined;
}

/** Browsers keep extensions out of their own stores and account pages too. */
const CLOSED_SITE =
  /^https:\/\/(?:chromewebstore\.google\.com|chrome\.google\.com\/webstore|microsoftedge\.microsoft\.com\/addons|(?:addons|support)\.mozilla\.org|accounts\.firefox\.com)(?:\/|$)/;

async function findAccess({ id, url }: Tab): Promise<Access> {
  // In Thunderbird the tab shows a message, which has no address.
  if (!hasWebPages) {
    return { status: (await askFrame(id, TOP_FRAME, 'locate', null)) ? 'running' : 'browser-page', url: undefined };
  }
  // Checked first: opening the popup gives Firefox's content script temporary access to this tab, so it would answer as
  // if nothing were wrong.
  if (url?.startsWith('http') && (await isAccessWithdrawn(url))) return { status: 'withdrawn', url };
  const located = await askFrame(id, TOP_FRAME, 'locate', null);
  if (located) return { status: 'running', url: url ?? located };
  if (url?.startsWith('file:')) return { status: 'file', url };
  if (!url?.startsWith('http') || CLOSED_SITE.test(url)) return { status: 'browser-page', url };
  return { status: 'stale', url };
}

/**
 * Undefined until the tab's content script has answered, which takes a while on a busy page. It is asked again whenever
 * the tab navigates.
 */
export function useAccess(tab: Tab): Access | undefined {
  const [access, setAccess] = useState<Access>();
  useEffect(() => {
    let latest = 0;
    async function refresh(current: Tab | Promise<Tab>) {
      const turn = ++latest;
      const found = await findAccess(await current);
      if (turn === latest) setAccess(found);
    }
    refresh(tab);
    return onTabNavigated(tab.id, () => {
      // Until the new page has answered, nothing may act on the old page's address.
      setAccess({ status: 'loading', url: undefined });
      refresh(findTab(tab.id));
    });
  }, [tab]);
  return access;
}
