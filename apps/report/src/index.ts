export { hostOf } from './host.ts';
export { showChecks } from './checks.ts';
export { Report, type ReportHost } from './report.ts';
