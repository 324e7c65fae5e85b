// The rooms' own words, typed back as commands.
import { expect, test } from 'vitest';
import { understand } from './index.ts';
import { apply, start } from './rules/play.ts';
import { exitsOf } from './rules/story.ts';
import { inHand, roomById, rooms, things } from './world/index.ts';

/** In a room, with every door open and the lantern lit. */
function at(room) {
  const state = start();
  const solved = things.flatMap(({ openedBy, litBy }) => openedBy ?? litBy ?? []);
  const moved = Object.fromEntries(things.filter(({ litBy }) => litBy).map(({ id }) => [id, inHand]));
  return { ...state, story: { ...state.story, room, visited: [room], solved, moved } };
}

const after = (room, line) => apply(at(room), understand(at(room), line)).state;

test('every exit is taken by its direction and its place together', () => {
  const missed = rooms.flatMap(({ id }) =>
    exitsOf(id).flatMap(([way, to]) =>
      roomById[to].names
        .split('/')
        .flatMap((place) => [
          `go ${way} to the ${place}`,
          `${way} to the ${place}`,
          `walk back ${way} towards the ${place}`,
          `head ${way} into the ${place}`,
          `go to the ${place} to the ${way}`,
          `go ${way}, to the ${place}`,
        ])
        .filter((line) => after(id, line).story.room !== to)
        .map((line) => `${id}: ${line}`),
    ),
  );
  expect(missed).toEqual([]);
});

/** A room, where a line leads, and the lines. */
const journeys = `
quay | bed | take the stone steps south to the harbour bed; go down the stone steps; take the steps; follow the steps south; go down to the harbour bed; use the steps
square | lane | climb the lane north; follow the lane; take the lane north; go up the lane; climb the lane; go north up the lane
square | quay | follow the line of small dents; follow the dents down the cobbles; go down to the quay
inn | cellar | go down the narrow stairs to the cellar; take the stairs down; climb down to the cellar; descend the stairs
inn | square | go out to the square; leave the inn; go east out of the inn; go from the inn to the square
boathouse | quay | go through the door; go out through the door; leave by the door; use the door
shop | square | go through the door
cellar | inn | take the stairs up; go up the stairs to the inn; follow the stairs
lane | headland | climb north to the headland; go up to the headland; go up the lane
chapel | belfry | climb the ladder up to the belfry; go up the ladder to the belfry; take the ladder; climb to the belfry
belfry | chapel | take the ladder down; climb down the ladder to the chapel
garden | kitchen | go north through the blue door; go through the blue door; enter the Keeper's cottage; go north to the Keeper's cottage; go through the door into the cottage
headland | hall | go north to the Tide House; go through the green door; enter the Tide House
headland | lane | follow the lane south; go down the lane; take the lane
hall | gallery | take the spiral stair up to the gallery; climb the stair to the gallery; go up the spiral stair
hall | pit | take the spiral stair down to the wheel pit; climb the stair to the wheel pit; go down the spiral stair; take the stair down
gallery | hall | take the stair down; go down the stair
pit | hall | take the stair up; follow the stair up
bed | kelp | follow the groove south towards the kelp; follow the groove in the mud; go south towards the kelp
bed | quay | take the steps to the quay; climb the steps to the quay; go north up the steps
kelp | pool | follow the groove east to a rock pool; follow the groove
kelp | edge | follow the line of footprints south; follow the footprints; carry on south; wade south; wade south through the brown ribbons
kelp | bed | go north to the harbour
deck | cabin | go down the ladder; go through the hatch; climb down through the hatch; take the ladder down
cabin | deck | take the ladder up; climb up the ladder to the deck
edge | kelp | go north through the kelp; go north, through the kelp; go through the kelp`;

const rowsOf = (table) =>
  table
    .trim()
    .split('\n')
    .flatMap((row) => {
      const [room, ...rest] = row.split(' | ');
      return rest
        .at(-1)
        .split('; ')
        .map((line) => ({ room, to: rest[0], line }));
    });

test('the stairs, lanes and trails of the descriptions lead where they say', () => {
  const missed = rowsOf(journeys).filter(({ room, to, line }) => after(room, line).story.room !== to);
  expect(missed.map(({ room, line }) => `${room}: ${line}: ${after(room, line).passages[1].text}`)).toEqual([]);
});

test('the way home leads to the quay', () => {
  const game = at('edge');
  const known = { ...game, story: { ...game.story, visited: ['quay', 'bed', 'kelp', 'edge'] } };
  const ends = ['go home', 'take the way home'].map((line) => apply(known, understand(known, line)).state.story.room);
  expect(ends).toEqual(['quay', 'quay']);
});

test('the stairs can be climbed in the dark', () => {
  const game = at('cellar');
  const dark = { ...game, story: { ...game.story, solved: [], moved: {} } };
  expect(apply(dark, understand(dark, 'go up the stairs')).state.story.room).toBe('inn');
});

test.each([
  ['quay', 'read the notice tied to the bollard', 'HIGH WATER'],
  ['cabin', 'read the message carved on the wall', 'drawing of the chart'],
  ['belfry', 'look through the arches', 'green line'],
  ['boathouse', 'take six sets of oilskins', 'splash'],
  ['boathouse', 'go down the slipway', 'long drop'],
  ['lane', 'sit on the bench', 'Albert'],
])('in the %s, "%s" is understood', (room, line, reply) => expect(after(room, line).passages[1].text).toContain(reply));

test('a direction that does not lead to the place moves nobody, and says which does', () => {
  const { story, passages } = after('quay', 'go south to the square, then go east');
  expect([story.room, passages.at(-1).text]).toEqual([
    'quay',
    'The market square is not south of here. The way to it is north.',
  ]);
});

/** A room, and the things in it as its description words them. The plain name of each is in brackets. */
const sights = `
quay | (fishing boats) lying on their sides in the mud; (notice) tied to a bollard; handsome (harbour); (stone steps) to the harbour bed
boathouse | freshly painted (lifeboat); (lifeboat) at the top of its slipway; six sets of (oilskins); six (pegs); (shapes) of their owners
square | (people) of Little Ebbing; one (gull); line of small (dents)
inn | (chairs) up on the tables; (stuffed herring) in a glass case; (herring) over the bar; narrow (stairs) to the cellar
cellar | (barrels) along the wall; quilt of (cobwebs); row of (chalk marks); great (floods); new (mark) on the floor
shop | coils of (rope); (rope) in the corners; (note) on the counter; one (drawer); chandler's (note)
lane | each (house); (chimney) of the next
churchyard | seven (gravestones); (gravestones) under a yew; (tower) too big for it; chapel (tower)
chapel | stained-glass (window); (colours) across the pews; (boat) upside down; (ladder) to the belfry
belfry | tide (bell); miles of bare (sand); thin green (line); (nest) wedged on a beam
garden | (path) of crushed shells; rows of (lettuces); blue (door); one (bite)
glasshouse | tomato (plants); their (pots); (basket) hanging from the roof
kitchen | one (chair); (chair) drawn up to the table; (cup) on the stove; (dresser) with a cupboard in it; (calendar) beside the dresser
study | three centuries of (tide tables); open (logbook); (logbook) on the roll-top desk; roll-top (desk); crumpled (drafts)
headland | copper (dome); green (door); (telescope) on a post; round white (Tide House)
hall | Tide (Engine); square (socket) at waist height; (plate) of instructions; spiral (stair)
gallery | inside of the (dome); (model) of the Earth; long brass (arm); empty (cradle); (hole) in the dome
pit | living (rock); great (wheel); rusty (axle); (chain) hanging down a shaft
bed | surprising number of (engagement rings); (groove) in the mud; (steps) to the quay
kelp | brown (ribbons); line of (footprints)
pool | one large (plaice); last (water)
deck | mail (packet); fresh (hole) in the skylight; open (hatch); her (figurehead)
cabin | sea (chest); (sacks) of mail; (message) carved on the wall
edge | green (wall); (fish) going about behind it; (wall) sixty feet high`;

test('a thing is known by all the words that describe it', () => {
  const replyTo = (room, name) => after(room, `examine the ${name}`).passages[1].text;
  const missed = rowsOf(sights).flatMap(({ room, line }) => {
    const [plain, whole] = [/\((.*)\)/.exec(line)[1], line.replace(/[()]/g, '')].map((name) => replyTo(room, name));
    return plain === whole && !/^(?:You can see no|I don't know)/.test(plain) ? [] : `${room}: ${line}: ${whole}`;
  });
  expect(missed).toEqual([]);
});
