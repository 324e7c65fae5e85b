export { byName, isClutter, isProgram, isZip, type SentFile, stemOf } from './files.ts';
export { type Naming, namingOf } from './naming.ts';
export { findStudents, type Student, type StudentFile } from './students.ts';
export { type Unpacked, unpack, type UnreadFile, zipLimits } from './zip.ts';
