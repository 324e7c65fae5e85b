import { channels, type Point, polygon, type SceneNode } from '@tortile/core';

/** The course's tortoise: a black triangle of radius 10, with corners at its heading and 135° to each side. */
export function triangle({ x, y }: Point, heading: number, paper: string): SceneNode {
  const corners = [0, 135, -135].flatMap((turn) => {
    const angle = ((heading + turn) * Math.PI) / 180;
    return [x + 10 * Math.cos(angle), y - 10 * Math.sin(angle)];
  });
  return polygon(corners, { fill: 'black', ...(isDark(paper) && { stroke: 'white', join: 'round' }) });
}

export function isDark(colour: string): boolean {
  const [red, green, blue] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue < 110;
}
