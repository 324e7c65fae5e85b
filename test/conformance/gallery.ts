import { loadFonts } from '../../packages/core/src/fonts.ts';
import { group, scene, translate } from '../../packages/core/src/index.ts';
import { contentTiles } from './content-tiles.ts';
import { effectTiles } from './effect-tiles.ts';
import { extremeTiles } from './extreme-tiles.ts';
import { fontTiles } from './font-tiles.ts';
import { shapeTiles } from './shape-tiles.ts';
import { white } from './tile.ts';

export const tiles = { ...shapeTiles, ...contentTiles, ...fontTiles, ...effectTiles, ...extremeTiles };
export const tileSize = 120;
const columns = 6;

/** The top left corner of a tile. */
export const cornerOf = (index: number) => ({
  x: (index % columns) * tileSize,
  y: Math.floor(index / columns) * tileSize,
});

/** Every node and paint, a tile each. */
export const gallery = scene(
  { width: columns * tileSize, height: Math.ceil(Object.keys(tiles).length / columns) * tileSize, background: white },
  Object.values(tiles).map(({ nodes }, index) =>
    group(nodes, { transform: translate(cornerOf(index).x, cornerOf(index).y) }),
  ),
);
await loadFonts(gallery);
