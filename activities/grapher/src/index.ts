export { controlGraph, type GraphState } from './controls.ts';
export { type GrapherDocument } from './document.ts';
export type { Estimate } from './sampling/estimate.ts';
export { type GraphExample, graphExamples } from './examples.ts';
export { type Expression, parseExpression } from './expression/expression.ts';
export {
  defaultPoints,
  Experiment,
  integrate,
  type IntegrateOptions,
  type Share,
  throwShare,
} from './sampling/integrate.ts';
export { grapherLimits } from './limits.ts';
export type { Method } from './sampling/points.ts';
export { readNumber } from './analysis/problem.ts';
export type { Bounds, Integral, Rectangle } from './types.ts';
export { figuresOf } from './view/report.ts';
export type { Progress } from './sampling/run.ts';
export type { GraphOutput } from './rain.ts';
export { grapher } from './tool.ts';
export { type GraphViewOptions, viewGraph } from './view/view.ts';
