import { dayOf } from '../storage/days.ts';

let day = $state(dayOf());

// A tab can stay open past midnight, and a sleeping laptop misses a timer that is set for then.
setInterval(() => (day = dayOf()), 1000);

/** The date where the player is. Whatever shows it follows it past midnight. */
export function today(): string {
  return day;
}
