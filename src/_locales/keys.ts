import type anatomy from './en/anatomy.json';
import type card from './en/card.json';
import type extension from './en/extension.json';
import type findings from './en/findings.json';
import type popup from './en/popup.json';

export type MessageKey = keyof (typeof anatomy & typeof card & typeof extension & typeof findings & typeof popup);
