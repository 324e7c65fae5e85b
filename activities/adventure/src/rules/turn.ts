import { listOf } from '@tortile/engine/rules';
import type { Verb } from '../world/verbs.ts';
import { roomById } from '../world/index.ts';
import type { Prose, Thing } from '../world/types.ts';
import { a, contentsOf, exitsOf, isDark, isShut, isSpent, type Story, tell, the } from './story.ts';

/** One paragraph of the transcript. An `aside` is the game speaking as itself. */
export interface Passage {
  readonly kind: 'command' | 'title' | 'text' | 'aside';
  readonly text: string;
}

/** A command with its things found. */
export interface Deed {
  readonly verb: Verb;
  readonly first?: Thing;
  readonly second?: Thing;
  /** One of the words that raise a character's topic. */
  readonly topic?: string;
}

/** The story that UNDO goes back to, the command that left it, and those before. */
interface Past {
  readonly story: Story;
  readonly words: string;
  readonly before: Past | undefined;
}

/** The story as a move changes it, and what has been said so far. */
export class Turn {
  story: Story;
  /** How many hints have been given for each puzzle. */
  hints: Readonly<Record<string, number | undefined>>;
  past: Past | undefined;
  readonly passages: Passage[] = [];

  constructor(story: Story, hints: Turn['hints'] = {}, past?: Past) {
    this.story = story;
    this.hints = hints;
    this.past = past;
  }

  /** Returns true, so that an action that succeeds can end with it. */
  say(prose: Prose, kind: Passage['kind'] = 'text'): true {
    for (const text of tell(this.story, prose).split('\n')) this.passages.push({ kind, text });
    return true;
  }

  /** Returns false, which stops the rest of the line. */
  refuse(prose: Prose, kind: Passage['kind'] = 'text'): false {
    this.say(prose, kind);
    return false;
  }

  change(fields: Partial<Story>): void {
    this.story = { ...this.story, ...fields };
  }

  move({ id }: Thing, place: string): void {
    this.change({ moved: { ...this.story.moved, [id]: place } });
  }

  /** A sentence about what shows in or on something, or "". */
  contents(holder: Thing): string {
    const inside = holder.holds && !isShut(this.story, holder) ? contentsOf(this.story, holder.id) : [];
    if (inside.length === 0) return '';
    return `${holder.holds === 'on' ? 'On' : 'In'} ${the(holder)} ${inside.length > 1 ? 'are' : 'is'} ${listOf(inside.map(a))}.`;
  }

  describeRoom(): true {
    const { story } = this;
    const room = roomById[story.room];
    if (isDark(story)) {
      this.say('Darkness', 'title');
      return this.say(
        `It is pitch dark, and you are likely to bark your shin. You need a light. The way back is ${exitsOf(room.id)[0][0]}.`,
      );
    }
    this.say(room.title, 'title');
    this.say(room.text);
    const present = contentsOf(story, room.id).filter((thing) => !isSpent(story, thing));
    const isUnmoved = ({ id, here }: Thing): boolean => here !== undefined && story.moved[id] === undefined;
    const loose = present.filter((thing) => thing.size && !isUnmoved(thing));
    const sentences = [
      ...present.filter(isUnmoved).map(({ here }) => here),
      loose.length > 0 && `You have left ${listOf(loose.map(a))} here.`,
      ...present.map((thing) => this.contents(thing)),
    ].filter(Boolean);
    return sentences.length === 0 || this.say(sentences.join(' '));
  }
}
