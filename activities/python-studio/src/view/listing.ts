import { type Scene, scene, text, truncateText } from '@tortile/core';
import type { Surface } from '@tortile/engine/view';
import type { PythonDocument } from '../types.ts';

/** As many of the main file's first lines as fit. */
export function viewListing({ name, files }: PythonDocument, { width, height, theme }: Surface): Scene {
  const size = Math.max(9, Math.min(18, height / 16));
  const step = size * 1.35;
  const lines = files[0].text.split('\n', Math.max(1, Math.floor((height - size) / step)));
  const rows = lines.map((line, row) => {
    const x = size + Math.max(0, line.replaceAll('\t', '    ').search(/\S/)) * size * 0.4;
    const shown = truncateText(line.trim().slice(0, 200), Math.max(0, width - size - x), { size });
    const fill = shown.startsWith('#') ? theme.muted : theme.ink;
    return shown !== '' && text(shown, { x, y: size * 1.6 + row * step, size, fill });
  });
  return scene({ width, height, background: theme.surface, label: `The Python program ${name}` }, rows);
}
