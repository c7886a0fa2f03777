import { analyze } from '../core/analyze.ts';
import { translate } from '../platform/i18n.ts';
import { answerMessages } from '../platform/receive.ts';
import { forgetLinks, rememberLink } from '../platform/recent-links.ts';
import { onTabClosed } from '../platform/tabs.ts';
import { presentCard } from '../present/card.ts';
import { inspect } from './inspect.ts';

// Listeners are added at once: a stopped worker is woken only for those that it had at the end of its first turn.
answerMessages(
  { inspect, rest: (link, { tabId }) => rememberLink(tabId, link) },
  { explain: (link) => presentCard(translate, analyze(link.href, link)) },
);
onTabClosed(forgetLinks);
