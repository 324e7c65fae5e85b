export { bytesOf, documentOf, isPython, programOf, withFiles } from './files.ts';
export { controlName } from './input/control-names.ts';
export { type FieldState, inputsBetween } from './input/field.ts';
export { keyCaption, keypadKeys, tkKeyName } from './input/keys.ts';
export { studioLimits } from './limits.ts';
export { fileNameSchema, pythonStudio } from './tool.ts';
export { strokeInWindow, strokesInWindow } from './trace/pointing-in-windows.ts';
export { type Desktop, type HandlerFault, PythonRecording } from './trace/recording.ts';
export { type TraceEnd, traceOf } from './trace/trace.ts';
export type { BinaryFile, PythonDocument, TextFile } from './types.ts';
export { explain } from './typing/explain.ts';
export {
  type Guide,
  guideFor,
  guidesAfter,
  type Library,
  libraryOf,
  moduleGuides,
  turtleGuides,
} from './typing/guides.ts';
export { pauseLineOf } from './typing/breakpoints.ts';
export { croppedScene } from './view/cropped.ts';
export { placeWindows, type WindowPlace } from './view/desktop.ts';
export { canvasText, widgetsOf, windowScene } from './view/window.ts';
