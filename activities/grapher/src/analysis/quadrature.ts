import { clamp } from '@tortile/engine/rules';
import type { Compiled } from '../expression/expression.ts';

/** The 15-point Kronrod rule on [−1, 1], and the 7-point Gauss rule inside it: node, Kronrod weight, Gauss weight. */
const halfRule = [
  [0.9914553711208126, 0.022935322010529224, 0],
  [0.9491079123427585, 0.06309209262997856, 0.1294849661688697],
  [0.8648644233597691, 0.10479001032225019, 0],
  [0.7415311855993945, 0.14065325971552592, 0.27970539148927664],
  [0.5860872354676911, 0.1690047266392679, 0],
  [0.4058451513773972, 0.19035057806478542, 0.3818300505051189],
  [0.20778495500789848, 0.20443294007529889, 0],
];
const rule = [
  ...halfRule,
  [0, 0.20948214108472782, 0.4179591836734694],
  ...halfRule.map(([node, ...weights]) => [-node, ...weights]),
];

/** Errors are measured against the integral of |f|. */
const panelTolerance = 1e-11;
const acceptedError = 3e-7;
const stepsToSpend = 400_000;
const mostPanels = 60_000;

/** A stretch of x. */
export type Span = readonly [from: number, to: number];

/** An integral, the integral of |f| beside it, and how far out the first may be. */
export interface Area {
  readonly value: number;
  readonly size: number;
  readonly error: number;
}

interface Panel extends Area {
  readonly span: Span;
}

export function measure(f: Compiled, span: Span): Panel {
  const half = (span[1] - span[0]) / 2;
  for (let i = 0; i < rule.length; i++) f.xs[i] = span[0] + half * (1 + rule[i][0]);
  const ys = f.run(rule.length);
  let kronrod = 0,
    gauss = 0,
    size = 0;
  for (let i = 0; i < rule.length; i++) {
    if (!Number.isFinite(ys[i])) continue;
    kronrod += rule[i][1] * ys[i];
    gauss += rule[i][2] * ys[i];
    size += rule[i][1] * Math.abs(ys[i]);
  }
  return { span, value: kronrod * half, size: size * half, error: Math.abs(kronrod - gauss) * half };
}

/**
 * The integral over some spans by adaptive Gauss–Kronrod, with 0 where f is undefined, added to the areas that are
 * already known. Null if it does not converge.
 */
export function quadrature(f: Compiled, spans: readonly Span[], known: readonly Area[]): number | null {
  let panels = spans.map((span) => measure(f, span));
  const scale = [...panels, ...known].reduce((sum, panel) => sum + panel.size, 0);
  let budget = Math.min(mostPanels, stepsToSpend / f.cost);
  let value = known.reduce((sum, area) => sum + area.value, 0);
  let error = known.reduce((sum, area) => sum + area.error, 0);
  while (panels.length > 0) {
    const halves: Panel[] = [];
    for (const panel of panels) {
      const [from, to] = panel.span;
      const middle = from + (to - from) / 2;
      const canSplit = budget > 0 && to - from > Math.max(1e-250, Math.abs(middle) * 1e-15);
      if (canSplit && panel.error > panelTolerance * scale) {
        halves.push(measure(f, [from, middle]), measure(f, [middle, to]));
        budget -= 2;
      } else {
        value += panel.value;
        error += panel.error;
      }
    }
    panels = halves;
  }
  if (!Number.isFinite(value) || !(error <= acceptedError * scale)) return null;
  // What is left when equal areas cancel is rounding error.
  if (Math.abs(value) < Math.max(1e-13 * scale, error / 10)) return 0;
  const digits = known.some((area) => area.error > 0) ? Math.floor(Math.log10(Math.abs(value) / error)) : 13;
  return Number(value.toPrecision(clamp(digits, 7, 13)));
}
