// What a game's view and controls need.
export type { CommandButton, Frame, Intent, Surface } from './activity.ts';
export * from './camera.ts';
export * from './contact-sheet.ts';
export * from './frame.ts';
export * from './input.ts';
export * from './layout.ts';
export * from './motion.ts';
export * from './overlay.ts';
export * from './plates.ts';
export * from './theme.ts';
export type { CommandField, ToolFrame, ToolIntent } from './tool.ts';
export * from './trace.ts';
export * from './wording.ts';
