import {
  circle,
  compose,
  ellipse,
  group,
  mix,
  path,
  PathBuilder,
  polygon,
  rect,
  rotate,
  type Scene,
  scene,
  text,
  translate,
} from '@tortile/core';
import { card, type Theme } from '@tortile/engine/view';

/** A boat aground under the moon, and a command being typed. */
export function adventureCover(theme: Theme): Scene {
  const { sunken, hues, ink } = theme;
  const hill = new PathBuilder().moveTo(0, 66).bezierCurveTo(90, 50, 120, 90, 150, 124).lineTo(0, 124).build();
  const boat = [
    rect({ x: -2, y: -58, width: 4, height: 50, fill: ink }),
    polygon([4, -56, 30, -18, 4, -18], { fill: '#fffdf8' }),
    polygon([-36, -12, 38, -12, 24, 8, -26, 8], { fill: hues.red }),
  ];
  return scene({ width: 320, height: 200, background: mix(sunken, hues.blue, 0.35) }, [
    circle({ x: 276, y: 36, radius: 17, fill: '#fffdf8' }),
    rect({ x: 0, y: 104, width: 320, height: 6, fill: hues.teal }),
    rect({ x: 0, y: 109, width: 320, height: 91, fill: mix(sunken, hues.yellow, 0.45) }),
    ellipse({ x: 52, y: 34, radiusX: 19, radiusY: 17, fill: hues.orange }),
    rect({ x: 32, y: 34, width: 40, height: 36, fill: '#fffdf8' }),
    rect({ x: 46, y: 46, width: 12, height: 22, radius: 5, fill: hues.teal }),
    path(hill, { fill: hues.green }),
    group(boat, { transform: compose(translate(204, 122), rotate(22)) }),
    card({ x: 20, y: 146, width: 280, height: 38 }, theme),
    text('> ask tortoise about the sea_', { x: 34, y: 171, size: 18, weight: 'bold', fill: ink }),
  ]);
}
