import * as v from 'valibot';
import type { Camera } from './camera.ts';
import { withCommas } from './wording.ts';

/** A whole number from `least` to `most`. Anything else is refused with one message, which gives the range. */
export function wholeSchema(
  least: number,
  most: number,
  message: string | (() => string) = () => `choose a whole number from ${withCommas(least)} to ${withCommas(most)}`,
): v.GenericSchema<number> {
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

/** A step for `v.pipe` that refuses a value with whatever `problem` says of it. It runs only if every field is sound. */
export function refuseWith<Value>(problem: (value: Value) => string | undefined): v.RawCheckAction<Value> {
  return v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues && problem(dataset.value);
    if (message) addIssue({ message });
  });
}

/** A `Camera`, for an activity's `savedUi`. */
export function cameraSchema(): v.GenericSchema<Camera> {
  const finite = v.pipe(v.number(), v.finite());
  return v.object({ x: finite, y: finite, zoom: v.pipe(finite, v.gtValue(0)) });
}

/** The `preferences` of a game whose only one is its overlay's switch. */
export function overlaySchema(): v.GenericSchema<{ readonly overlay: boolean }> {
  return v.object({ overlay: v.boolean() });
}
