export type * from './scene.ts';
export { boundsOf, contentBounds, pathBounds } from './bounds.ts';
export {
  boxAround,
  centreOf,
  contains,
  fit,
  fittedBox,
  grow,
  intersect,
  overlaps,
  transformBox,
  unite,
} from './box.ts';
export { channels, colourNames, fade, hexColour, hsl, mix, parseColour, rgb } from './colour.ts';
export { type Control, controlsOf, nextControl } from './controls.ts';
export { splitDots } from './dots.ts';
export { describeProblem, InputError, type Problem } from './errors.ts';
export { farTest, NearFrame } from './far.ts';
export { onceFacesLoad } from './font/faces.ts';
export { bundledFont, emojiFamilies, unitsPerEm as glyphUnits } from './font/metrics.ts';
export { type Hit, hitTest, nodeAt, pathContains } from './hit.ts';
export { imageBytes, imageSize } from './image.ts';
export { limits, pixelSize } from './limits.ts';
export { compose, identity, invert, multiply, rotate, scale, transformPoint, translate, zoomOf } from './matrix.ts';
export { memo } from './memo.ts';
export * from './nodes.ts';
export { coordsPerVerb, flattenPath, joinPaths, PathBuilder, type PathSink, tracePath, transformPath } from './path.ts';
export type { Clip, Placement } from './placement.ts';
export { type PointerLike, pointerOn, type SceneElement } from './pointer.ts';
export { cornerRadii, isCollapsed, markerCorners, marksPerFill, outlineOf } from './shape.ts';
export { type FullStyle, orderedStops, shadowOf, styleOf, textStyleOf } from './style.ts';
export { parsePath } from './svg-path.ts';
export { layOutText, measureText, type PlacedGlyph, type TextLayout, type TextRun } from './text/layout.ts';
export { paragraph, type ParagraphOptions, truncateText, wrapText } from './text/paragraph.ts';
export { Turtle } from './turtle.ts';
export { missingCharacters, nodesOfType } from './walk.ts';
