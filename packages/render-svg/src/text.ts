import { bundledFont, emojiFamilies, type TextLayout, type TextNode, type TextRun } from '@tortile/core';
import { escapeText, number } from './markup.ts';

const spacing = 'xml:space="preserve" text-rendering="geometricPrecision" style="font-kerning:none"';

/** The faces that the bundled font is made from. They are named as families, so that another font keeps its plain weight. */
const nunitoFaces = { regular: 'Nunito SemiBold', bold: 'Nunito ExtraBold' };

/** One run as `<text>`, where core placed it. */
export function runElement(run: TextRun, { baseline, size, weight }: TextLayout): string {
  const family = run.emoji ? emojiFamilies : `'${bundledFont.family}'`;
  const font = `font-family="${family}, sans-serif" font-size="${number(size)}" font-weight="${bundledFont.cssWeights[weight]}"`;
  return `<text x="${number(run.x)}" y="${number(baseline)}" ${font} ${spacing}>${escapeText(run.text)}</text>`;
}

/** A whole line as one `<text>`, anchored as the node is, so that it keeps its alignment when it is edited. */
export function editableText({ x, align = 'left' }: TextNode, { runs, baseline, size, weight }: TextLayout): string {
  const anchor = { left: '', centre: ' text-anchor="middle"', right: ' text-anchor="end"' }[align];
  const font = `font-family="'${nunitoFaces[weight]}', Nunito, sans-serif" font-size="${number(size)}" font-weight="${bundledFont.cssWeights[weight]}"`;
  const text = runs.map((run) => run.text).join('');
  return `<text x="${number(x)}" y="${number(baseline)}"${anchor} ${font} ${spacing}>${escapeText(text)}</text>`;
}
