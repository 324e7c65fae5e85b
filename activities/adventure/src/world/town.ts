import type { Room } from './types.ts';

export const town: readonly Room[] = [
  {
    id: 'quay',
    title: 'The Quay',
    names: 'quay/quayside',
    at: [2, 3],
    ground: 'outdoors',
    text: 'It is a handsome harbour, and lacks only water. The fishing boats lie on their sides in the mud, like cows expecting rain. A notice has been tied to a bollard. Stone steps lead south to the harbour bed, a boathouse stands to the east, and the square is north.',
    exits: { north: 'square', east: 'boathouse', south: 'bed' },
    also: { down: 'south', in: 'east' },
    scenery: {
      'notice/sign': '"HIGH WATER TODAY," it says, and under that, in chalk, "No."',
      'bollard/iron post': [
        'An iron bollard, worn to a shine by ropes and by the trousers of old men.',
        { sit: 'You sit and look where the sea should be. It does not help, but you see why people do it.' },
      ],
      'fishing boats/cows': "The Provider, the Two Sisters and the Mustn't Grumble, all still carefully tied up.",
      'stone steps/stairs': [
        'The top six are grey. The rest are green, and embarrassed to be seen.',
        { climb: '>south' },
      ],
      'harbour/mud/water': 'Eleven acres of mud, shining like a wet seal. Of water there is none.',
    },
    listen: 'Nothing laps. You had not known how much of a harbour is the sound of it.',
    smell: 'Low tide, nine days old.',
  },
  {
    id: 'boathouse',
    title: 'Boathouse',
    names: 'boathouse/shed',
    at: [3, 3],
    ground: 'indoors',
    text: 'The lifeboat waits at the top of its slipway, freshly painted and with nobody to save. Six sets of oilskins hang from six pegs, holding the shapes of their owners. The quay is west.',
    exits: { west: 'quay' },
    scenery: {
      'lifeboat/boat/paint': [
        'The crew have painted her four times since the sea left. She is now slightly too wide for the door.',
        { 'enter push climb': 'A launch would be brief, and end in mud.' },
      ],
      'slipway/ramp': [
        'It slopes confidently down to nothing at all.',
        { 'go enter climb': 'It ends in a long drop to the mud. The steps from the quay are kinder.' },
      ],
      'yellow oilskins/sets/coats/shapes/owners': [
        'Five large and one very small. They have never been so dry.',
        {
          'take wear': 'You have seldom been anywhere less likely to splash you.',
          search: 'The pockets hold a good deal of sand.',
        },
      ],
      pegs: 'They are labelled Tom, Young Tom, Other Tom, Tom Senior, Big Tom and Margaret.',
    },
    smell: 'Wet paint.',
  },
  {
    id: 'square',
    title: 'Market Square',
    names: 'market square/market/town/little ebbing',
    at: [2, 2],
    ground: 'outdoors',
    text: "The people of Little Ebbing have gone to stay with relations inland, and have left the square to a statue and one gull. A line of small dents runs down the cobbles, as if something round had bounced through in a hurry. The inn is west and the chandler's shop east. A lane climbs north, and the quay is south.",
    exits: { north: 'lane', south: 'quay', west: 'inn', east: 'shop' },
    also: { up: 'north', down: 'south' },
    scenery: {
      'bronze statue/plinth/inscription/woman':
        'A bronze woman with her sleeves rolled up. The plinth reads: "Hester Pell, First Keeper of the Tides. She Asked Nicely."',
      'gull/seagull/bird': [
        'It has the look of a pickpocket in an empty street.',
        {
          'talk ask': 'The gull says the only thing that gulls ever say.',
          'take touch push': 'It steps aside, exactly far enough.',
          give: 'The gull would prefer to steal it. It has its pride.',
        },
      ],
      'small dents/line/cobbles/trail': [
        'The dents come down from the north, a yard apart and then two yards, and head straight off the end of the quay.',
        { go: '>south' },
      ],
      'people/relations': 'Gone, with the cats and the good saucepans.',
    },
  },
  {
    id: 'inn',
    title: 'The Patient Herring',
    names: 'inn/pub/patient herring/tavern',
    at: [1, 2],
    ground: 'indoors',
    text: 'The chairs are up on the tables and the fire is out. Over the bar, a stuffed herring in a glass case keeps an eye on the slate. Narrow stairs go down to the cellar, and the square is east.',
    exits: { east: 'square', down: 'cellar' },
    also: { out: 'east' },
    scenery: {
      'chairs/tables': ['They have their legs in the air, like the boats.', { sit: 'You are on duty.' }],
      'fire/fireplace/hearth/ashes': ['Cold ashes, neatly raked.', { light: 'There is nothing left in it to burn.' }],
      'stuffed herring/fish/glass case/eye': 'A card says that it was caught in error and has never complained.',
      slate:
        '"Tom, 3 pints. Other Tom, 5 pints. Miss Pell, 1 small sherry (her first in forty years; seemed upset). Jackdaw, 2 teaspoons, NOT PAID FOR."',
      'narrow stairs/steps/staircase': ['They go down into a thorough darkness.', { climb: '>down' }],
    },
    smell: 'Old beer and furniture polish.',
  },
  {
    id: 'cellar',
    title: 'Cellar',
    names: 'cellar',
    at: [1, 3],
    ground: 'indoors',
    dark: true,
    text: 'Barrels doze along the wall under a quilt of cobwebs. A row of chalk marks records the great floods, and somebody has added a new one, on the floor. The stairs lead up.',
    exits: { up: 'inn' },
    scenery: {
      'barrels/casks/beer/ale': [
        'Mild, Bitter and Inconsolable.',
        { 'drink open pry': 'The Ministry has a form for that, and you have not brought it.' },
      ],
      'cobwebs/webs/quilt/spider': 'The work of many generations, none of whom caught anything.',
      'chalk marks/row/floods':
        'The highest is level with your hat. The newest says "Tuesday" and has an arrow pointing down.',
      'stairs/steps': ['They lead up to the daylight.', { climb: '>up' }],
    },
  },
  {
    id: 'shop',
    title: "Chandler's Shop",
    names: "chandler's shop/chandlery/chandler/store",
    at: [3, 2],
    ground: 'indoors',
    text: 'The shelves offer everything that a boat could want, apart from the obvious. Coils of rope sleep in the corners. On the counter, which has one drawer, the chandler has left a note. The square is west.',
    exits: { west: 'square' },
    scenery: {
      'shelves/shelf/stock': [
        'Shackles, thimbles, fids and gudgeons. You suspect that some of them were made up to sell to visitors.',
        { take: 'You would not know which end to hold.' },
      ],
      'rope/coils/corners': [
        'It is sold by the mile.',
        { take: 'You find an end, and pull for a while. There is no sign of the other, and you give it up.' },
      ],
      note: '"Gone to my sister\'s. If you are from the Ministry, borrow what you need, here or anywhere. If you are the jackdaw, I have counted the spoons."',
    },
    smell: 'Tar, hemp and peppermints.',
  },
  {
    id: 'lane',
    title: 'Steep Lane',
    names: 'steep lane/hill',
    at: [2, 1],
    ground: 'outdoors',
    text: 'The lane is so steep that each house looks down the chimney of the next. A bench has been provided for second thoughts. A garden lies west and the churchyard east. The headland is north, above you, and the square south.',
    exits: { south: 'square', north: 'headland', west: 'garden', east: 'churchyard' },
    also: { up: 'north', down: 'south' },
    scenery: {
      'houses/chimney/doors/windows': [
        'Shuttered, every one, with a note out for the milkman.',
        { 'enter open knock': 'Nobody is at home, and nothing in them concerns the tide.' },
      ],
      'bench/seat/plaque': [
        'Its plaque says: "In memory of Albert Tuck, who got this far."',
        { sit: 'You keep Albert company until your breath catches up.' },
      ],
    },
  },
  {
    id: 'churchyard',
    title: 'Churchyard',
    names: 'churchyard/graveyard',
    at: [3, 1],
    ground: 'outdoors',
    text: 'The gravestones all lean towards the harbour, from habit. Seven of them, under a yew, belong to Pells. The chapel is east, with a tower too big for it, and the lane is west.',
    exits: { west: 'lane', east: 'chapel' },
    also: { in: 'east' },
    scenery: {
      'gravestones/graves/stones/headstones/pells':
        'Seven Keepers of the Tides, mother and daughter. Each stone says "Gone Out", and then, in smaller letters, "Back Later".',
      'yew/yew tree': [
        'The wind has been combing it the same way for six hundred years.',
        { climb: 'The chapel has a ladder, which is more suitable for a person in your position.' },
      ],
      harbour: 'From up here it looks like a plate that somebody has finished with.',
      tower:
        'It was built to be heard from a long way out. Something small and black goes in at the top, carrying something that glints.',
    },
  },
  {
    id: 'chapel',
    title: 'Chapel',
    names: 'chapel/church',
    at: [4, 1],
    ground: 'indoors',
    text: 'Shipwrights built this place, and the roof is plainly a boat upside down. A stained-glass window lays its colours across the pews. A ladder goes up to the belfry, and the churchyard is west.',
    exits: { west: 'churchyard', up: 'belfry' },
    also: { out: 'west' },
    scenery: {
      'roof/boat/shipwrights': 'If the worst ever comes to the worst, the congregation means to turn it over.',
      'stained glass window/colours/panels':
        'Three panels. In the first a woman winds a great engine with a silver moon on top. In the second she speaks kindly to a wave. In the third she rings a bell, and the wave comes running like a dog.',
      'pews/benches': [
        'Each has a rowlock at the end.',
        { sit: 'You sit for a moment, and are gently turned blue and gold.' },
      ],
      'ladder/rungs': ['Forty rungs, most of them present.', { climb: '>up' }],
    },
  },
  {
    id: 'belfry',
    title: 'Belfry',
    names: 'belfry/bell tower',
    at: [4, 0],
    ground: 'indoors',
    text: 'The tide bell takes up most of the room, and you edge round what is left. Through the arches you can see miles of bare sand and, right at the end, a thin green line. A nest is wedged on a beam. The ladder leads down.',
    exits: { down: 'chapel' },
    scenery: {
      'arches/view/bare sand/miles/thin green line/sea':
        '[posted?The green line is pacing up and down, like someone waiting to be called in to tea.|The green line is the sea. Even from here you can tell that it is not speaking to anyone.]',
      'nest/beam/sticks/teaspoons/spoons': [
        'Sticks, wool and eleven teaspoons, arranged in order of size. [traded?The twelfth has pride of place.|There is a gap where a twelfth would complete the set.]',
        { take: 'The jackdaw mentions, with his beak, that it is his.' },
      ],
      'ladder/rungs': ['It looks longer from this end.', { climb: '>down' }],
    },
  },
];
