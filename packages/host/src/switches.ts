/**
 * Whether a control is a switch: pressed again and again, it goes to and fro between two states. `press` gives the state
 * that a press leads to, as plain data, or undefined if it does more than that.
 */
export function isSwitch<State>(state: State, press: (state: State) => State | undefined): boolean {
  const second = press(state);
  const third = second === undefined ? undefined : press(second);
  const text = JSON.stringify(state);
  return third !== undefined && JSON.stringify(third) === text && JSON.stringify(second) !== text;
}
