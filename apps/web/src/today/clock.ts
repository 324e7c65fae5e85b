import { createSubscriber } from 'svelte/reactivity';
import { dayOf } from '../storage/days.ts';

// A tab can stay open past midnight, and a sleeping laptop misses a timer that is set for then.
const followClock = createSubscriber((update) => {
  let day = dayOf();
  const timer = setInterval(() => {
    if (day !== dayOf()) update();
    day = dayOf();
  }, 1000);
  return () => clearInterval(timer);
});

/** The date where the player is. Whatever shows it follows it past midnight. */
export function today(): string {
  followClock();
  return dayOf();
}
