/** A time on this machine's clock, such as `2024-09-24T23:59`, in UTC. It is empty if that is no time. */
export function utcTime(local: string): string {
  const date = new Date(local);
  return Number.isNaN(date.getTime()) ? '' : date.toISOString().replace(/:[\d.]+Z$/, 'Z');
}

/** A time in UTC, on this machine's clock. One with no zone stays as it is. */
export function localTime(time: string): string {
  const date = new Date(time);
  if (!time.endsWith('Z') || Number.isNaN(date.getTime())) return time;
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().replace(/:[\d.]+Z$/, '');
}
