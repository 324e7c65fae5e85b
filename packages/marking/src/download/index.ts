export { definitionLine, type Wanted } from '@tortile/python';
export {
  findStudents,
  type Scheme,
  type SentFile,
  type Student,
  type StudentFile,
  unpack,
} from '@tortile/read/submissions';
export { type Author, authorOf } from './header.ts';
export { describeIdentityFlag, type Identity, type IdentityFlag, identitySchema, type Origin } from './identity.ts';
export { describeDownload, findSubmissions, programOf, type Submission, type SubmissionOptions } from './submission.ts';
export { readLimits, type ReadOptions } from './work.ts';
