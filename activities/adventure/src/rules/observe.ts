import type { State } from './play.ts';
import { exitsOf, inScope, isAt, isDark, isWon, nameOf, scoreOf, shutDoor } from './story.ts';
import type { Passage } from './turn.ts';
import { inHand, roomById } from '../world/index.ts';
import type { Direction, Room } from '../world/types.ts';

/** A room that has been visited. An exit has its room's place on the map, but does not say what is there. */
export interface Charted extends Pick<Room, 'id' | 'title' | 'at' | 'ground'> {
  /** What GO TO calls it. */
  readonly name: string;
  readonly exits: readonly { readonly way: Direction; readonly at: Room['at']; readonly isShut: boolean }[];
}

/** What the player knows. */
export interface AdventureSeen {
  /** The visited rooms, and the one that the player is in. */
  readonly rooms: readonly Charted[];
  readonly here: Charted;
  readonly carrying: readonly string[];
  readonly inSight: readonly string[];
  readonly score: number;
  readonly isOver: boolean;
  /** What each of the latest lines of input brought, oldest first. The opening counts as one. */
  readonly transcript: readonly (readonly Passage[])[];
}

const linesKept = 200;

export function observe(state: State): AdventureSeen {
  const { story } = state;
  const chart = (id: string): Charted => {
    const { title, at, ground } = roomById[id];
    const exits = exitsOf(id).map(([way, to]) => ({
      way,
      at: roomById[to].at,
      isShut: shutDoor(story, id, to) !== undefined,
    }));
    return { id, title, at, ground, name: nameOf(roomById[id]), exits };
  };
  const lines: (readonly Passage[])[] = [];
  for (let at: State | undefined = state; at && lines.length < linesKept; at = at.latest?.before)
    lines.push(at.passages);
  const scope = inScope(story);
  return {
    rooms: story.visited.map(chart),
    here: { ...chart(story.room), ...(isDark(story) && { title: 'Darkness' }) },
    carrying: scope.filter((thing) => isAt(story, thing, inHand)).map(nameOf),
    inSight: scope.filter((thing) => !isAt(story, thing, inHand)).map(nameOf),
    score: scoreOf(story),
    isOver: isWon(story),
    transcript: lines.reverse(),
  };
}
