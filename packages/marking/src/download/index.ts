export { findStudents, type SentFile, type Student, type StudentFile, unpack } from '@tortile/read/submissions';
