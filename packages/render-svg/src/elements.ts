export { rootAttributes, SvgWriter, type WriterOptions } from './writer.ts';
