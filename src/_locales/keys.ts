import type anatomy from './en/anatomy.json';
import type answer from './en/answer.json';
import type arrival from './en/arrival.json';
import type card from './en/card.json';
import type extension from './en/extension.json';
import type findings from './en/findings.json';
import type guard from './en/guard.json';
import type lookUp from './en/look-up.json';
import type options from './en/options.json';
import type page from './en/page.json';
import type paste from './en/paste.json';
import type popup from './en/popup.json';
import type reader from './en/reader.json';
import type warning from './en/warning.json';
import type web from './en/web.json';
import type welcome from './en/welcome.json';

export type MessageKey = keyof (typeof anatomy &
  typeof answer &
  typeof arrival &
  typeof card &
  typeof extension &
  typeof findings &
  typeof guard &
  typeof lookUp &
  typeof options &
  typeof page &
  typeof paste &
  typeof popup &
  typeof reader &
  typeof warning &
  typeof web &
  typeof welcome);
