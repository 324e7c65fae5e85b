import { bundledFont, emojiFamilies, type TextLayout, type TextNode, type TextRun } from '@tortile/core';
import { escapeText, number } from './markup.ts';

const spacing = 'xml:space="preserve" text-rendering="geometricPrecision"';
const unkerned = ' style="font-kerning:none"';

/** The faces that the bundled font is made from. They are named as families, so that another font keeps its plain weight. */
const nunitoFaces = { regular: 'Nunito SemiBold', bold: 'Nunito ExtraBold' };

/** One run as `<text>`, where core placed it. */
export function runElement(run: TextRun, { baseline, size, weight, standIn }: TextLayout): string {
  const family = run.emoji ? emojiFamilies : (standIn ?? `'${bundledFont.family}'`);
  const font = `font-family="${family}, sans-serif" font-size="${number(size)}" font-weight="${bundledFont.cssWeights[weight]}"`;
  return `<text x="${number(run.x)}" y="${number(baseline)}" ${font} ${spacing}${unkerned}>${escapeText(run.text)}</text>`;
}

const standardNames = {
  sans: 'Arimo, Arial, sans-serif',
  serif: "Tinos, 'Times New Roman', serif",
  mono: "Cousine, 'Courier New', monospace",
};

function familyNames({ family, weight = 'regular' }: TextNode): string {
  if (!family) return `'${nunitoFaces[weight]}', Nunito, sans-serif`;
  if (typeof family === 'string') return standardNames[family];
  return `'${escapeText(family.name.replace(/['\\]/g, ''))}', sans-serif`;
}

/** A whole line as one `<text>`, anchored as the node is, so that it keeps its alignment when it is edited. */
export function editableLine(node: TextNode, { runs, box, baseline, size, weight, slant }: TextLayout): string {
  const { x, align = 'left', family, italic, letterSpacing, fitWidth, kerning = true } = node;
  const attributes = [
    { left: '', centre: ' text-anchor="middle"', right: ' text-anchor="end"' }[align],
    ` font-family="${familyNames(node)}" font-size="${number(size)}" font-weight="${bundledFont.cssWeights[weight]}"`,
    italic && !slant ? ' font-style="italic"' : '',
    fitWidth === undefined ? '' : ` textLength="${number(box.width)}"`,
    letterSpacing && fitWidth === undefined ? ` letter-spacing="${number(letterSpacing)}"` : '',
    ` ${spacing}${family && kerning ? '' : unkerned}`,
  ];
  const line = family ? node.text : runs.map((run) => run.text).join('');
  return `<text x="${number(x)}" y="${number(baseline)}"${attributes.join('')}>${escapeText(line)}</text>`;
}
