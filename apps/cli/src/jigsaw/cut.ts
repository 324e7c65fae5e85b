import { extname } from 'node:path';
import { group, InputError, path, type Scene, scene, type Size } from '@tortile/core';
import {
  checkGrid,
  cutPuzzle,
  type CutStyle,
  cutStyles,
  type Cut,
  drawCutPicture,
  jigsawLimits,
  type Picture,
  pictureOf,
  pictures,
  refuseCutOffPhoto,
} from '@tortile/jigsaw';
import { type Command, Option } from 'commander';
import { readInput } from '../input.ts';
import { wholeNumber, withExamples } from '../options.ts';
import { writeOutput } from '../output.ts';
import { type Format, formatOf, type PictureOptions, withPictureOptions, writePicture } from '../picture.ts';
import { tell } from '../terminal.ts';
import { type Length, length, lengthOn, type Sheet, sheetSize } from './laser/lengths.ts';
import { borderOf, type CutPlan, wholePlan } from './laser/plan.ts';

interface CutOptions extends Omit<PictureOptions, 'format'> {
  readonly format?: Format | 'dxf';
  readonly rows: number;
  readonly cols: number;
  readonly seed: string;
  readonly style: CutStyle;
  readonly picture?: string;
  readonly image?: string;
  readonly linesOnly?: boolean;
  readonly size?: Sheet;
  readonly cornerRadius?: Length;
  readonly lineWidth?: Length;
  readonly separate?: boolean;
  readonly kerf?: Length;
  readonly gap?: Length;
}

const pixelsPerMillimetre = 96 / 25.4;
/** A thousandth of an inch, in millimetres: the width that laser cutters take for a cut. */
const hairline = 0.0254;
/** Without `--size`, a built-in picture is enlarged until its pieces are this many pixels across. */
const smallestPiece = 40;

function choosePicture({ image, picture = pictures[0].name }: CutOptions): Promise<Picture> | Picture {
  if (image === undefined) return pictureOf({ picture });
  const kind = { what: 'a photo', mostBytes: jigsawLimits.photoBytes, advice: 'Save a smaller copy of it.' };
  return readInput(image, kind, async (bytes) => {
    refuseCutOffPhoto(bytes);
    return pictureOf({ photo: await (await import('@tortile/render-png/photo')).readPhoto(bytes) });
  });
}

function naturalSize({ rows, cols, image, linesOnly, picture: name }: CutOptions, { width, height }: Size): Sheet {
  if (image !== undefined) return { width, height, unit: undefined };
  if (linesOnly && name === undefined) {
    const side = Math.min(100, Math.floor(8000 / Math.max(rows, cols))) || 1;
    return { width: cols * side, height: rows * side, unit: undefined };
  }
  const wanted = smallestPiece * Math.max(cols / width, rows / height);
  const zoom = Math.max(1, Math.min(wanted, 8000 / Math.max(width, height)));
  return { width: Math.round(width * zoom), height: Math.round(height * zoom), unit: undefined };
}

/** The format that the flags ask for, which here may also be DXF. */
function cutFormatOf({ output = '-', format, ...rest }: CutOptions): Format | 'dxf' {
  const ending = extname(output).toLowerCase();
  if (ending !== '.dxf' && format !== 'dxf') return formatOf({ ...rest, output, format });
  if ((format ?? 'dxf') !== 'dxf' || ['.png', '.svg', '.json'].includes(ending))
    throw new InputError(`"${output}" does not match --format ${format}. Change one of them.`);
  if (!rest.size?.unit) throw new InputError('a DXF needs a real size. Add --size, such as --size 300x200mm.');
  return 'dxf';
}

const isSeparate = ({ separate, kerf, gap }: CutOptions): boolean => Boolean(separate ?? kerf ?? gap);

async function planOf(puzzle: Cut, radius: number, sheet: Sheet, options: CutOptions): Promise<CutPlan> {
  if (!isSeparate(options)) return wholePlan(puzzle, radius);
  const { separatePlan } = await import('./laser/separate.ts');
  const kerf = lengthOn(sheet, options.kerf, '--kerf') ?? 0;
  const gap = lengthOn(sheet, options.gap, '--gap') ?? (sheet.unit ? 2 : 8);
  const plan = separatePlan(puzzle, { radius, kerf, gap });
  tell(`The pieces need a sheet of ${Math.ceil(plan.width)}×${Math.ceil(plan.height)} ${sheet.unit ?? 'px'}.`);
  return plan;
}

function drawPlan({ lines, ...page }: CutPlan, strokeWidth: number, background: string | undefined): Scene {
  return scene(
    { ...page, background },
    lines.map((line) => path(line, { stroke: '#000000', strokeWidth })),
  );
}

function drawPicture(puzzle: Cut, picture: Picture, radius: number): Scene {
  const whole = drawCutPicture(puzzle, picture);
  return radius > 0 ? { ...whole, root: group([whole.root], { clip: borderOf(puzzle, radius) }) } : whole;
}

async function cut(given: CutOptions): Promise<void> {
  const format = cutFormatOf(given);
  const linesOnly = given.linesOnly ?? (format === 'dxf' || isSeparate(given) || given.lineWidth !== undefined);
  // The limits on pieces and pixels bound a cut's work already.
  const options = { workLimit: Infinity, ...given, linesOnly };
  const { rows, cols, style, seed, scale = 1 } = options;
  checkGrid(rows, cols);
  const picture = await choosePicture(options);
  const sheet = options.size ?? naturalSize(options, picture);
  const { width, height, unit } = sheet;
  if (unit && (format === 'svg' || format === 'dxf') && scale !== 1) {
    throw new InputError(
      `--scale would make the ${format.toUpperCase()} untrue to --size. Leave it out, or change the size.`,
    );
  }
  const puzzle = cutPuzzle({ rows, cols, width, height }, style, seed);
  const radius = lengthOn(sheet, options.cornerRadius, '--corner-radius') ?? 0;
  const lineWidth = lengthOn(sheet, options.lineWidth, '--line-width');
  if (lineWidth === 0) throw new InputError('--line-width must be above 0. Leave it out for a hairline.');
  const plan = linesOnly && (await planOf(puzzle, radius, sheet, options));
  if (format === 'dxf') {
    return writeOutput(options.output ?? '-', (await import('./laser/dxf.ts')).dxfOf(plan as CutPlan, lineWidth));
  }
  const isPng = format === 'png';
  const pixel = unit ? 1 / pixelsPerMillimetre : 1;
  const drawn = plan
    ? drawPlan(plan, lineWidth ?? (unit && !isPng ? hairline : pixel), isPng ? 'white' : undefined)
    : drawPicture(puzzle, picture, radius);
  return writePicture(drawn, { ...options, format, unit, scale: isPng ? scale / pixel : options.scale });
}

export function defineCut(command: Command): void {
  const names = pictures.map(({ name }) => name);
  command
    .description('Cuts a puzzle of up to 10,000 pieces, as a picture or as lines for a laser cutter.')
    .requiredOption('--rows <count>', 'how many rows of pieces', wholeNumber(1))
    .requiredOption('--cols <count>', 'how many columns of pieces', wholeNumber(1))
    .option('--seed <text>', 'the same seed gives the same cut', '1')
    .addOption(new Option('--style <name>', 'the shape of the tabs').choices(cutStyles).default('classic'))
    .addOption(new Option('--picture <name>', 'a built-in picture').choices(names).conflicts('image'))
    .option('--image <file>', 'your own PNG, JPEG, GIF or WebP, or - for stdin')
    .option('--lines-only', 'only the cuts, each once, with no picture and no fills')
    .option('--size <size>', 'the finished size, such as 300x200mm, 12x8in or 1200x800px', sheetSize)
    .option('--corner-radius <length>', 'round the four corners, such as 5mm', length)
    .option('--line-width <length>', 'the width of the cut lines (default: a hairline)', length)
    .option('--separate', 'lay the pieces apart, each as a closed outline')
    .option(
      '--kerf <length>',
      'the width that the beam burns away: separates the pieces, and grows each to fit tightly',
      length,
    )
    .option('--gap <length>', 'the space between separate pieces (default: 2mm)', length);
  withPictureOptions(command, 'required');
  for (const option of command.options) {
    if (option.long === '--format') option.choices([...(option.argChoices ?? []), 'dxf']);
    if (option.long === '--work-limit' || option.long === '--editable-text') option.hideHelp();
    if (option.long === '--output') option.description = option.description.replace('.svg,', '.svg, .dxf,');
  }
  withExamples(command, [
    'jigsaw cut --rows 4 --cols 6 -o puzzle.png',
    'jigsaw cut --rows 20 --cols 30 --image holiday.jpg --style clover -o holiday.png',
    'jigsaw cut --rows 10 --cols 15 --lines-only --size 300x200mm -o laser.svg',
    'jigsaw cut --rows 4 --cols 6 --size 180x120mm --corner-radius 5 --kerf 0.2 -o laser.dxf',
  ]);
  command.action(cut);
}
