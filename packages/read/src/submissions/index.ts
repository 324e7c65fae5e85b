export {
  byName,
  groupBy,
  isClutter,
  isProgram,
  isZip,
  type Place,
  type SentFile,
  stemOf,
  type Unpacked,
  type UnreadFile,
} from './files.ts';
export { decodeNames } from './names.ts';
export { type Naming, namingsIn, type Scheme } from './naming.ts';
export { findStudents, type Student, type StudentFile } from './students.ts';
export type { Label, SystemName } from './systems/system.ts';
export { unpack, type UnpackOptions, zipLimits } from './zip.ts';
