import { crc32 } from 'node:zlib';
import { pythonFiles } from '../runtime/files.ts';

/**
 * Stands for our Python files and their tables in a snapshot's name. The command's bundler puts the number in this
 * module's place, so a command that has its snapshot never loads them.
 */
export const filesChecksum: number = crc32(JSON.stringify(pythonFiles()));
