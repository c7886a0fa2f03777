import type { CliKey, Translate } from '../language.ts';
import { OPTIONS } from '../options.ts';
import { beside, indented, type Screen } from './screen.ts';

type Entry = [string, CliKey];

const FORMS: Entry[] = [
  ['whereto URL...', 'cliUsageLinks'],
  ['whereto --file FILE', 'cliUsageFile'],
  ['... | whereto', 'cliUsageInput'],
];
const STATUSES: Entry[] = [
  ['0', 'cliExitClear'],
  ['1', 'cliExitDanger'],
  ['2', 'cliExitTrouble'],
];

export function helpLines(t: Translate, screen: Screen): string[] {
  const options = Object.entries(OPTIONS).map(([name, option]): Entry => {
    const short = 'short' in option ? `-${option.short}, ` : '    ';
    return [`${short}--${name}${'value' in option ? ` ${option.value}` : ''}`, option.help];
  });
  const table = (title: CliKey, entries: Entry[]) => {
    const column = Math.max(...entries.map(([term]) => term.length)) + 2;
    const lines = entries.flatMap(([term, key]) =>
      beside(term, term.length, column, screen.wrap([t(key)], column + 2)),
    );
    return ['', screen.paint([t(title)], 'bold'), ...indented(lines, 2)];
  };
  return [
    t('cliAbout'),
    ...table('cliUsage', FORMS),
    ...table('cliOptions', options),
    ...table('cliExitStatus', STATUSES),
  ];
}
