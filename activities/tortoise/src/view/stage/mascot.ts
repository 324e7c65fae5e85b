import { circle, ellipse, group, type GroupNode, memo, polygon, polyline } from '@tortile/core';

const skin = { fill: '#8fc45a', stroke: '#1d4022', strokeWidth: 1 } as const;

/** The studio's tortoise, facing right. The plate on its back has the pen's colour, and is hollow if the pen is up. */
export const mascot: (pen: string | undefined) => GroupNode = memo((pen: string | undefined) => {
  const legs = [-6, 6].flatMap((x) => [-8, 8].map((y) => circle({ x, y, radius: 3.2, ...skin })));
  const eyes = [-1.8, 1.8].map((y) => circle({ x: 14.5, y, radius: 0.8, fill: skin.stroke }));
  const corners = (radiusX: number, radiusY: number): number[][] =>
    [0, 1, 2, 3, 4, 5].map((i) => [radiusX * Math.cos((i * Math.PI) / 3), radiusY * Math.sin((i * Math.PI) / 3)]);
  const [plate, rim] = [corners(5.2, 4.8), corners(10, 8.5)];
  return group([
    polygon([-9, -2, -14, 0, -9, 2], { ...skin, join: 'round' }),
    ...legs,
    ellipse({ x: 12.5, y: 0, radiusX: 4.8, radiusY: 3.8, ...skin }),
    ...eyes,
    ellipse({ x: 0, y: 0, radiusX: 10.5, radiusY: 9, ...skin, fill: '#3d8a45' }),
    ...plate.map((corner, i) => polyline([...corner, ...rim[i]], { stroke: skin.stroke, strokeWidth: 0.8 })),
    polygon(plate.flat(), { fill: pen, stroke: pen ? 'white' : skin.stroke, join: 'round' }),
  ]);
}, 8);
