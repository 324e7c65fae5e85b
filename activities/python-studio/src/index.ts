export { bytesOf, documentOf, isPython, programOf, withFiles } from './files.ts';
export { keyCaption, tkKeyName } from './keys.ts';
export { studioLimits } from './limits.ts';
export { fileNameSchema, pythonStudio } from './tool.ts';
export { PythonRecording } from './trace/recording.ts';
export { type TraceEnd, traceOf } from './trace/trace.ts';
export type { BinaryFile, PythonDocument, TextFile } from './types.ts';
export { explain } from './typing/explain.ts';
export { type Guide, guideFor, moduleGuides, turtleGuides } from './typing/guides.ts';
