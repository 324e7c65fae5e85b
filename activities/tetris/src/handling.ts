import { wholeSchema } from '@tortile/engine/rules';
import * as v from 'valibot';

/** What each key can be bound to, with its name on screen. */
export const keyNames = {
  left: 'Move left',
  right: 'Move right',
  down: 'Move down',
  turn: 'Turn',
  turnBack: 'Turn the other way',
  turnHalf: 'Half turn',
  drop: 'Drop',
  hold: 'Hold',
  hint: 'Hint',
  pause: 'Pause',
  restart: 'Restart',
} as const;

/** Something that a key does. */
export type KeyRole = keyof typeof keyNames;

/** A player's keys, and how they repeat, in milliseconds. */
export interface Handling {
  readonly delay: number;
  readonly interval: number;
  readonly downInterval: number;
  /** Each is a `KeyboardEvent.key`, with letters in lower case. */
  readonly keys: Readonly<Record<KeyRole, readonly string[]>>;
}

/** The keys and repeat that a game starts with. */
export const defaultHandling: Handling = {
  delay: 160,
  interval: 35,
  downInterval: 35,
  keys: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    down: ['ArrowDown'],
    turn: ['ArrowUp', 'x'],
    turnBack: ['z'],
    turnHalf: ['a'],
    drop: [' '],
    hold: ['c', 'Shift'],
    hint: ['h'],
    pause: ['p'],
    restart: ['r'],
  },
};

const roles = Object.keys(keyNames) as KeyRole[];

const handlingSchema = v.object({
  delay: wholeSchema(1, 1000),
  interval: wholeSchema(1, 1000),
  downInterval: wholeSchema(1, 1000),
  keys: v.object({ ...v.entriesFromList(roles, v.array(v.string())), turnHalf: v.optional(v.array(v.string())) }),
});

/** Stored settings, or the defaults if they are missing or damaged. Those with no half turn give it a free key. */
export function readHandling(stored: unknown): Handling {
  if (!v.is(handlingSchema, stored)) return defaultHandling;
  const taken = Object.values(stored.keys).flat();
  const free = [...'avbnmqwertyuio'].filter((key) => !taken.includes(key)).slice(0, 1);
  return { ...stored, keys: { ...stored.keys, turnHalf: stored.keys.turnHalf ?? free } };
}

/** What a key is bound to, if anything. */
export function roleOfKey({ keys }: Handling, key: string): KeyRole | undefined {
  return roles.find((role) => keys[role].includes(key));
}

/** Gives a role one key. A role that this would leave with none takes over the first role's old keys. */
export function rebind(handling: Handling, role: KeyRole, key: string): Handling {
  const keys = { ...handling.keys, [role]: [key] };
  const loser = roleOfKey(handling, key);
  if (loser && loser !== role) {
    const left = keys[loser].filter((other) => other !== key);
    keys[loser] = left.length > 0 ? left : handling.keys[role];
  }
  return { ...handling, keys };
}

/** A key as a person calls it: "Space", "Left", "X". */
export function keyText(key: string): string {
  return key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key.replace('Arrow', '');
}
