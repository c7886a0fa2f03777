export { until } from '../../../src/tools/browser/until.ts';
export { describeInBrowsers } from './describe.ts';
export type { Session } from './session.ts';
