import { flattenPath, group, InputError, outlineOf, type Scene, type SceneNode } from '@tortile/core';
import { escapeText, number } from './markup.ts';
import { withinReach } from './reach.ts';
import { renderSvg, type SvgOptions } from './render.ts';

/** How `renderAnimatedSvg` paces its document. */
export interface AnimatedSvgOptions extends SvgOptions {
  /** How long the drawing takes; 5 unless given. */
  readonly seconds?: number;
  /** The id of the node that draws itself. What lies under it is there from the start, and what lies over it comes last. */
  readonly only?: string;
}

/** A part of the picture, and the stretch of the pen's whole journey in which it appears. */
interface Cue {
  readonly start: number;
  readonly length: number;
  readonly isStroke: boolean;
}

/** Browsers slow down with many animations, so in a larger group neighbours appear together. */
const mostCuesInGroup = 2000;
const fadeSeconds = 0.3;
const cueId = 'animation-cue:';

/** How far a pen goes along a shape's solid stroke; 0 for anything else. */
function strokeLength(node: SceneNode): number {
  if (node.type === 'text' || !('stroke' in node) || !node.stroke || node.dash) return 0;
  let length = 0;
  for (const part of flattenPath(outlineOf(node)))
    for (let i = 2; i < part.length; i += 2) length += Math.hypot(part[i] - part[i - 2], part[i + 1] - part[i - 1]);
  return length;
}

/** Wraps the parts of a scene in named groups, and notes when each is due. */
class Schedule {
  readonly cues: Cue[] = [];
  travelled: number = 0;
  private readonly only: string | undefined;
  private hasPassed: boolean = false;

  constructor(only: string | undefined) {
    this.only = only;
  }

  arrange(node: SceneNode, isInside: boolean): SceneNode {
    if (this.hasPassed) return this.cue([node], 0, false);
    if (!isInside && node.id === this.only) {
      const arranged = this.arrange(node, true);
      this.hasPassed = true;
      return arranged;
    }
    if (node.type !== 'group') {
      if (!isInside) return node;
      const length = strokeLength(node);
      return this.cue([node], length || 1, length > 0);
    }
    const together = isInside ? Math.ceil(node.children.length / mostCuesInGroup) : 1;
    if (together <= 1) return { ...node, children: node.children.map((child) => this.arrange(child, isInside)) };
    const children: SceneNode[] = [];
    for (let at = 0; at < node.children.length; at += together) {
      const batch = node.children.slice(at, at + together);
      children.push(
        this.cue(
          batch,
          batch.reduce((sum, child) => sum + (strokeLength(child) || 1), 0),
          false,
        ),
      );
    }
    return { ...node, children };
  }

  private cue(nodes: readonly SceneNode[], length: number, isStroke: boolean): SceneNode {
    this.cues.push({ start: this.travelled, length, isStroke });
    this.travelled += length;
    return group(nodes, { id: `${cueId}${this.cues.length - 1}` });
  }
}

/**
 * A scene as an SVG that draws itself, in painting order and at one speed: strokes grow, and the rest fades in.
 * It needs no script. A reader that does not animate, or is set to reduce motion, shows the finished picture.
 *
 *     await writeFile('drawing.svg', renderAnimatedSvg(picture, { seconds: 3 }));
 */
export function renderAnimatedSvg(scene: Scene, { seconds = 5, only, ...options }: AnimatedSvgOptions = {}): string {
  if (!(seconds > 0 && Number.isFinite(seconds))) throw new InputError('an animation needs a length above 0 seconds.');
  const schedule = new Schedule(only);
  const root = group([schedule.arrange(withinReach(scene, options.scale), only === undefined)]);
  const name = escapeText(options.idPrefix ?? 't').replace(/[^\w-]/g, '_');
  const time = (length: number): string => `${number((length / (schedule.travelled || 1)) * seconds)}s`;
  const timing = ({ start, length, isStroke }: Cue): string =>
    isStroke
      ? // Curves are measured a little short, and the dash must cover all of one.
        `--length:${number(length * 1.001)}px;animation:${name}-draw ${time(length)} linear ${time(start)} backwards`
      : `animation:${name}-show ${fadeSeconds}s ${time(start)} backwards`;
  const dash = 'stroke-dasharray:var(--length) var(--length)';
  const style =
    `<style>@keyframes ${name}-draw{0%{${dash};stroke-dashoffset:var(--length);visibility:hidden}` +
    `100%{${dash};stroke-dashoffset:0}}@keyframes ${name}-show{0%{opacity:0}}` +
    `@media (prefers-reduced-motion:reduce){.${name}-cue{animation:none!important}}</style>`;
  return renderSvg({ ...scene, root }, options)
    .replace(new RegExp(` data-id="${cueId}(\\d+)"`, 'g'), (written, index: string) => {
      const cue = schedule.cues.at(Number(index));
      return cue ? ` class="${name}-cue" style="${timing(cue)}"` : written;
    })
    .replace(/<\/svg>\n$/, `${style}$&`);
}
