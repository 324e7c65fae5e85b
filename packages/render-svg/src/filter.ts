import { contentBounds, type GroupNode, grow, shadowOf, unite } from '@tortile/core';
import { colourAttributes, number } from './markup.ts';

/** A group's blur and shadow. The shadow is built from SVG 1.1's parts, since Inkscape lacks `feDropShadow`. */
export function filterElement(id: string, node: GroupNode): string {
  const { blur = 0, shadow } = node;
  // A shadow is blurred before it is moved, so the region holds it in both places.
  const [moved, unmoved] = [shadow, shadow && { blur: shadow.blur }].map((each) =>
    contentBounds({ ...node, clip: undefined, shadow: each }),
  );
  const box = grow(unite(moved, unmoved) ?? { x: 0, y: 0, width: 0, height: 0 }, 1);
  const blurring = (source: string, deviation: number, result: string): string =>
    // Some readers draw nothing for a deviation of 0.
    deviation > 0
      ? `<feGaussianBlur in="${source}" stdDeviation="${number(deviation)}" result="${result}"/>`
      : `<feOffset in="${source}" result="${result}"/>`;
  let steps = blurring('SourceGraphic', blur, 'picture');
  if (shadow) {
    const { x, y, deviation, colour } = shadowOf(shadow);
    steps +=
      blurring('picture', deviation, 'soft') +
      `<feOffset in="soft" dx="${number(x)}" dy="${number(y)}" result="moved"/>` +
      `<feFlood${colourAttributes('flood-color', colour, 'flood-opacity')}/><feComposite in2="moved" operator="in"/>` +
      '<feMerge><feMergeNode/><feMergeNode in="picture"/></feMerge>';
  }
  const region = Object.entries(box).map(([name, value]) => ` ${name}="${number(value)}"`);
  return `<filter id="${id}" filterUnits="userSpaceOnUse"${region.join('')} color-interpolation-filters="sRGB">${steps}</filter>`;
}
