import type { Puzzle } from './types.ts';

export const title = 'Slack Water';
export const firstRoom = 'quay';

export const opening =
  'Nine days ago the sea went out at Little Ebbing, as it does twice a day, and it has not come back.\nThe Ministry of Tides has considered the matter at the highest level, and has sent you. The bus sets you down on the quay with your orders and a sandwich, and leaves rather quickly.\nType what you want to do, such as READ LETTER, EXAMINE NOTICE or NORTH. HELP says more, and HINT is there when you want it.';

/** The least score that earns each rank. */
export const ranks: readonly (readonly [number, string])[] = [
  [0, 'Junior Inspector of Tides'],
  [20, 'Inspector of Puddles and Shallows'],
  [50, 'Senior Inspector, with Waders'],
  [80, 'Deputy Controller of the Foreshore'],
  [100, 'Friend of the Sea'],
];

/** In an order in which they can be solved. The last ends the story. */
export const puzzles: readonly Puzzle[] = [
  {
    id: 'picked',
    points: 5,
    metIn: ['glasshouse'],
    tool: 'boathook',
    reward: 'strawberry',
    ways: [
      [['take', 'pull', 'push', 'hit', 'pry', 'touch', 'knock'], 'strawberry', 'boathook'],
      [['take', 'pull', 'push', 'hit', 'pry', 'touch', 'knock'], 'basket', 'boathook'],
    ],
    text: 'You catch the basket with the boathook and bring it alongside, in a seamanlike manner. The strawberry drops into your hand. From the garden comes the sound of a very old neck turning.',
    hints: [
      "Somebody in the Keeper's garden, up the lane and to the west, wants something from the glasshouse.",
      'The strawberry is out of reach. Lifeboat crews keep a tool for reaching things.',
      'TAKE BOATHOOK in the boathouse, east of the quay. Then, in the glasshouse, GET STRAWBERRY WITH BOATHOOK.',
    ],
  },
  {
    id: 'fed',
    points: 10,
    metIn: ['garden'],
    needs: ['picked'],
    tool: 'strawberry',
    toolEnds: 'gone',
    reward: 'ironKey',
    ways: [[['give', 'throw'], 'strawberry', 'tortoise']],
    text: 'The Admiral rises, advances eleven inches, and takes the strawberry. It lasts a long time. You pick up the iron key, which is warm.\n"Well," she says at last. "You will be wanting to know about the sea. Ask me about it. Ask me about anything. I feel a hundred and twenty again."',
    hints: [
      'The tortoise is sitting on something that you need.',
      'She is very tired of lettuce.',
      'In the garden, GIVE STRAWBERRY TO TORTOISE.',
    ],
  },
  {
    id: 'cottage',
    points: 5,
    metIn: ['garden'],
    needs: ['fed'],
    tool: 'ironKey',
    ways: [
      [['unlock', 'open'], 'blueDoor', 'ironKey'],
      [['put', 'turn'], 'ironKey', 'blueDoor'],
    ],
    text: 'The iron key turns, and the blue door swings open with the sigh of a house that has been listening for footsteps.',
    hints: [
      "The Keeper's cottage might explain a good deal.",
      'The key from under the tortoise has blue paint on it.',
      'In the garden, UNLOCK BLUE DOOR WITH IRON KEY, and go NORTH.',
    ],
  },
  {
    id: 'traded',
    points: 10,
    metIn: ['belfry'],
    needs: ['cottage'],
    tool: 'spoon',
    toolEnds: 'there',
    reward: 'silverKey',
    ways: [
      [['give', 'throw'], 'spoon', 'jackdaw'],
      [['put'], 'spoon', 'belfry nest'],
      [['give', 'take'], 'spoon', 'silverKey'],
    ],
    text: 'The jackdaw goes quite still. He takes the teaspoon, lays it in the gap, and walks round the finished set twice. Then, without looking, he kicks the silver key across to you, as one gets rid of a thing bought in a weak moment.',
    hints: [
      'The key to the Tide House has been stolen by somebody with black feathers, who lives high up.',
      "Look at the nest in the chapel's belfry. The Keeper has shut away the one thing that it lacks.",
      "OPEN DRESSER in the Keeper's kitchen and TAKE TEASPOON. In the belfry, GIVE TEASPOON TO JACKDAW.",
    ],
  },
  {
    id: 'tideHouse',
    points: 5,
    metIn: ['headland'],
    needs: ['traded'],
    tool: 'silverKey',
    ways: [
      [['unlock', 'open'], 'greenDoor', 'silverKey'],
      [['put', 'turn'], 'silverKey', 'greenDoor'],
    ],
    text: 'The silver key goes round twice, once for each tide, and the green door opens.',
    hints: [
      'The silver key has a tag on it.',
      'The Tide House is on the headland, at the top of the lane.',
      'On the headland, UNLOCK GREEN DOOR WITH SILVER KEY, and go NORTH.',
    ],
  },
  {
    id: 'lit',
    points: 5,
    metIn: ['cellar', 'pit', 'cabin'],
    tool: 'matches',
    ways: [
      [['light'], 'lantern', 'matches'],
      [['put', 'light'], 'matches', 'lantern'],
    ],
    text: 'The wick catches, thinks about it, and settles into a steady yellow flame.',
    hints: [
      'Some of the places that you must inspect are dark.',
      "There is a lantern at the inn, and the chandler's counter has a drawer.",
      'OPEN DRAWER in the shop and TAKE MATCHES. At the inn, TAKE LANTERN and LIGHT LANTERN.',
    ],
  },
  {
    id: 'prised',
    points: 10,
    metIn: ['deck'],
    needs: ['lit'],
    tool: 'crowbar',
    ways: [
      [['pry', 'open', 'unlock', 'pull', 'hit', 'take', 'push'], 'hatch', 'crowbar'],
      [['put'], 'crowbar', 'hatch'],
    ],
    text: 'You set the crowbar in the gap and lean on it with the full weight of the Ministry. The hatch comes up with a belch ninety years in the making.',
    hints: [
      'The Keeper threw something, and it landed in the wreck, out on the sands to the south.',
      'The hatch needs a lever. Take a light down to the cellar of the inn.',
      'With the lit lantern, TAKE CROWBAR in the cellar. On the wreck, OPEN HATCH WITH CROWBAR.',
    ],
  },
  {
    id: 'rehoused',
    points: 10,
    metIn: ['pool'],
    needs: ['cottage'],
    tool: 'teapot',
    toolEnds: 'there',
    reward: 'moon',
    ways: [
      [['give', 'throw', 'put'], 'teapot', 'crab'],
      [['put', 'throw'], 'teapot', 'water'],
      [['give'], 'teapot', 'moon'],
    ],
    text: 'The crab walks round the teapot. He taps the walls, and looks up the spout. There is a moment of pink, private haste, from which you avert your eyes, and then the teapot stands up and the moon rolls to your feet. You shake the water out of it and tuck it under your arm.',
    hints: [
      'The Engine has lost its moon. Follow the dents in the square, and then the groove in the mud.',
      "The crab in the rock pool would move for a better house: round, roomy and flat-bottomed. Try the Keeper's kitchen.",
      'TAKE TEAPOT in the kitchen. At the rock pool, GIVE TEAPOT TO CRAB.',
    ],
  },
  {
    id: 'posted',
    points: 10,
    metIn: ['edge'],
    needs: ['cottage', 'lit'],
    tool: 'bottle',
    toolEnds: 'gone',
    filling: ['apology', 'The sea has plenty of empty bottles. This one needs a message in it.'],
    ways: [[['throw', 'give', 'put'], 'bottle', 'sea']],
    text: 'You press the stopper home and lob the bottle in. It hangs in the green wall, turning. A small current takes out the stopper, and another, very carefully, unfolds the page.\nNothing happens for about as long as it takes to read a letter twice.\nThen a wave no bigger than a cat comes out across the sand, and lays something beside the camp stool. It is a pearl the size of a plum, the kind that takes forty years to make and might hold a person up eleven minutes.\n"Oh," says Miss Pell. "Oh, you great wet nuisance." And she turns her stool round.',
    hints: [
      'The sea, far to the south, is owed an apology, and the Keeper has already written it.',
      'It is in the desk in her study. The sea likes its post in a bottle, and there is one in the cellar.',
      'PUT BLUE LETTER IN BOTTLE. At the edge of the sea, THROW BOTTLE INTO SEA.',
    ],
  },
  {
    id: 'oiled',
    points: 5,
    metIn: ['hall'],
    needs: ['tideHouse', 'prised', 'lit'],
    tool: 'oil',
    ways: [
      [['oil', 'clean'], 'wheel', 'oil'],
      [['put', 'give', 'throw'], 'oil', 'wheel'],
    ],
    text: 'The axle drinks for a full minute. Then the great wheel shifts an inch, all by itself, with a groan of pure relief.',
    hints: [
      'The instructions in the Engine Hall begin with the wheel, below.',
      'Some oil was sent by sea, ninety years ago. Search the cabin of the wreck.',
      'OPEN CHEST in the cabin and TAKE OIL. In the wheel pit, with the lantern, OIL WHEEL.',
    ],
  },
  {
    id: 'hung',
    points: 5,
    metIn: ['gallery'],
    needs: ['rehoused'],
    tool: 'moon',
    toolEnds: 'there',
    ways: [[['put'], 'moon', 'cradle']],
    text: 'The moon settles into its cradle with a click. You turn it so that the dents are at the back, where nobody ever sees.',
    hints: [
      'The moon belongs in the Tide House.',
      'There is an empty cradle in the gallery, above the Engine.',
      'In the gallery, PUT MOON IN CRADLE.',
    ],
  },
  {
    id: 'wound',
    points: 10,
    metIn: ['hall'],
    needs: ['oiled', 'hung'],
    tool: 'crank',
    toolEnds: 'there',
    after: {
      oiled:
        'The crank fits, but will not turn. From below comes the shriek of a wheel that needs oil. You take the crank out again.',
      hung: 'The crank spins uselessly. Overhead an arm whirls round with no moon on it to steady it. You take the crank out again.',
    },
    ways: [
      [['turn', 'light'], 'engine', 'crank'],
      [['put', 'turn'], 'crank', 'engine'],
    ],
    text: 'You fit the crank and give it forty turns. Far below, the wheel takes the strain. Far above, the moon begins to move. And all around you, with a sound like a great many people putting down their knitting, the Tide Engine says: tick.\nThe hand on the dial creeps from OUT to DUE.',
    hints: [
      'The Engine is ready to be wound.',
      'The crank is where the Keeper threw it, in the cabin of the wreck.',
      'TAKE CRANK in the cabin. In the Engine Hall, WIND ENGINE WITH CRANK.',
    ],
  },
  {
    id: 'rung',
    points: 10,
    metIn: ['belfry'],
    needs: ['wound', 'posted'],
    after: {
      wound:
        'The bell booms out over the sands, and the sound comes back unopened. With the Tide Engine stopped, the sea has no idea what time it is.',
      posted:
        'The bell booms out. Far away the green line stirs, remembers that it is offended, and stays where it is. It is still owed an apology.',
    },
    ways: [[['ring', 'pull', 'push', 'hit', 'knock', 'use'], 'bell']],
    text: 'You swing the clapper, and the note goes out across the sands like a door opening.\nThe green line thickens. It grows a white edge. It comes over the wreck and the rock pool, where a teapot waves; it stands the kelp forest back on its feet; it comes in at the harbour mouth at a run, and the boats get up one after another and shake themselves. On the very front of it, on a camp stool, perfectly dry, rides Miss Pell.\nIt sets her down on the top step of the quay. She looks at her watch. She opens her mouth, and the whole sea holds still.\n"Thank you," she says.\nBy evening there is smoke in the chimneys and all five Toms are in the Patient Herring. Somebody has made a cake. You sit on the bollard with the water chuckling under your heels, and write your report, which reads, in full: "Tide delayed by a misunderstanding. Now running normally."\nThen you eat the sandwich. It is not bad at all.',
    hints: [
      'All is wound, and all is mended.',
      'The window in the chapel shows what comes last.',
      'Go up to the belfry and RING BELL.',
    ],
  },
];
