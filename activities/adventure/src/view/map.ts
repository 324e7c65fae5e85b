import {
  type Child,
  circle,
  compose,
  group,
  type GroupNode,
  grow,
  memo,
  mix,
  paragraph,
  type Point,
  polyline,
  rect,
  scale,
  type Scene,
  scene,
  text,
  translate,
} from '@tortile/core';
import { card, easeOut, type Frame, lerp, type Theme } from '@tortile/engine/view';
import type { AdventureParts } from '../types.ts';
import { cameraOf, pointOf, roomBox } from './camera.ts';
import type { AdventureSeen, Charted } from '../rules/observe.ts';

function groundColour(ground: Charted['ground'], wet: boolean, theme: Theme): string {
  const { green, orange, yellow, blue } = theme.hues;
  return mix(theme.surface, { outdoors: green, indoors: orange, 'sea bed': wet ? blue : yellow }[ground], 0.24);
}

const roomFace = memo((theme: Theme, title: string, fill: string, ground: Charted['ground']): GroupNode =>
  group([
    card(roomBox, theme, { fill, radius: ground === 'indoors' ? 4 : 16 }),
    paragraph(title, grow(roomBox, -4), {
      size: 14,
      weight: 'bold',
      fill: theme.ink,
      align: 'centre',
      verticalAlign: 'middle',
    }),
  ]),
);

/** A passage is solid, a stair is dotted, and a shut door has a bar across it. */
function passages({ at, exits }: Charted, theme: Theme): Child[] {
  const from = pointOf(at);
  return exits.flatMap(({ way, at: end, isShut }) => {
    const to = pointOf(end);
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const pen = { stroke: theme.muted, strokeWidth: 3, cap: 'round' } as const;
    const isStair = way === 'up' || way === 'down';
    const isDrawnFromHere = from.x + from.y < to.x + to.y;
    const [one, other] = isDrawnFromHere ? [from, to] : [to, from];
    return [
      polyline([one.x, one.y, other.x, other.y], { ...pen, ...(isStair && { dash: [0.5, 6] }) }),
      isShut && rect({ x: middle.x - 11, y: middle.y - 2.5, width: 22, height: 5, radius: 2, fill: theme.bad }),
    ];
  });
}

function unexplored({ rooms, here, isOver }: AdventureSeen, { theme, hover }: Frame<AdventureParts>): Child[] {
  return rooms.flatMap((room) =>
    room.exits.map(({ way, at }) => {
      if (rooms.some((other) => `${other.at}` === `${at}`)) return undefined;
      const point = pointOf(at);
      const id = room.id === here.id ? way : `go to ${room.name}. ${way}`;
      return group(
        [
          circle({
            ...point,
            radius: 18,
            fill: theme.sunken,
            stroke: hover === id ? theme.accent : theme.muted,
            strokeWidth: 2,
            dash: [4, 4],
            join: 'round',
          }),
          text('?', { ...point, size: 18, weight: 'bold', fill: theme.muted, align: 'centre', baseline: 'middle' }),
        ],
        isOver ? {} : { id, label: `Explore ${way} from ${room.title}` },
      );
    }),
  );
}

/** The map. The id of each control is the command that goes there. */
export function viewMap(seen: AdventureSeen, frame: Frame<AdventureParts>): Scene {
  const { width, height, theme, previous = seen, hover } = frame;
  const { rooms, here, isOver } = seen;
  const share = easeOut(frame.progress);
  const between = (from: Point, to: Point): Point => ({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) });
  const [before, after] = [cameraOf(previous, frame, frame.ui), cameraOf(seen, frame, frame.ui)];
  const middle = between(before, after);
  const player = between(pointOf(previous.here.at), pointOf(here.at));
  const drawRoom = ({ id: room, title, name, at, ground }: Charted): GroupNode => {
    const id = room === here.id ? 'look' : `go to ${name}`;
    const fill = mix(groundColour(ground, isOver, theme), theme.highlight, hover === id ? 0.25 : 0);
    const { x, y } = pointOf(at);
    const label = room === here.id ? `You are here: ${title}` : `Go to ${title}`;
    return group([roomFace(theme, title, fill, ground)], {
      transform: translate(x, y),
      ...(isOver ? { label: title } : { id, label }),
    });
  };
  const hat = [
    rect({ ...grow(roomBox, 3), radius: 12, stroke: theme.accent, strokeWidth: 3.5 }),
    rect({ x: 31, y: -36, width: 18, height: 15, radius: 7, fill: theme.accent }),
    rect({ x: 25, y: -27, width: 30, height: 6, radius: 3, fill: theme.accent }),
  ];
  const transform = compose(
    translate(width / 2, height / 2),
    scale(lerp(before.zoom, after.zoom, share)),
    translate(-middle.x, -middle.y),
  );
  return scene({ width, height, background: theme.sunken, label: 'Map of Little Ebbing' }, [
    group(
      [
        ...rooms.flatMap((room) => passages(room, theme)),
        ...rooms.map(drawRoom),
        ...unexplored(seen, frame),
        group(hat, { transform: translate(player.x, player.y) }),
      ],
      { transform },
    ),
  ]);
}
