export { analyze } from './analyze.ts';
export type { Finding } from './checks/index.ts';
export type { Address, Context, Parameter, Problem, Report, Severity, Verdict } from './report.ts';
