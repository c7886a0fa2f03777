import type { CliKey, CliTranslate } from '../language.ts';
import { OPTIONS } from '../options.ts';
import { beside, indented, type Terminal } from './terminal.ts';

type HelpEntry = [string, CliKey];

const FORMS: HelpEntry[] = [
  ['whereto URL...', 'cliUsageLinks'],
  ['whereto FILE...', 'cliUsageFile'],
  ['... | whereto', 'cliUsageInput'],
];
const STATUSES: HelpEntry[] = [
  ['0', 'cliExitClear'],
  ['1', 'cliExitDanger'],
  ['2', 'cliExitTrouble'],
  ['3', 'cliExitIncomplete'],
];

export function helpLines(t: CliTranslate, terminal: Terminal): string[] {
  const options = Object.entries(OPTIONS).map(([name, option]): HelpEntry => {
    const short = 'short' in option ? `-${option.short}, ` : '    ';
    return [`${short}--${name}${'value' in option ? ` ${option.value}` : ''}`, option.help];
  });
  const table = (title: CliKey, entries: HelpEntry[]) => {
    const column = Math.max(...entries.map(([term]) => term.length)) + 2;
    const lines = entries.flatMap(([term, key]) =>
      beside(term, term.length, column, terminal.wrap([t(key)], column + 2)),
    );
    return ['', terminal.paint([t(title)], 'bold'), ...indented(lines, 2)];
  };
  return [
    t('cliAbout'),
    ...table('cliUsage', FORMS),
    ...table('cliOptions', options),
    ...table('cliExitStatus', STATUSES),
  ];
}
