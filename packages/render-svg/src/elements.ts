export { rootAttributes, SvgWriter, type WriteGlyphs, type WriterOptions } from './writer.ts';
