import type anatomy from './en/anatomy.json';
import type card from './en/card.json';
import type extension from './en/extension.json';
import type findings from './en/findings.json';
import type options from './en/options.json';
import type popup from './en/popup.json';
import type welcome from './en/welcome.json';

export type MessageKey = keyof (typeof anatomy &
  typeof card &
  typeof extension &
  typeof findings &
  typeof options &
  typeof popup &
  typeof welcome);
