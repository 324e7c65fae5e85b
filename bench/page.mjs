// Lays out docs/benchmarks.md from its sections.
import { format } from 'oxfmt';

const introduction = `# Benchmarks

\`pnpm bench\` measures the tables here and writes this page; \`pnpm bench NAME\` does one section. Each peer is measured in
the same run as Tortile, so trust the ratios more than the times. The peers need Chromium, \`rsvg-convert\`, Ghostscript,
ImageMagick, Xvfb, and Python with Tk and NumPy; those from npm are installed when it runs. Ratios move by about a fifth from run to
run on a shared machine, so one that close to its goal can fall on either side.`;

/** The rows that open the page: for each suite, a part of their names. Only rows with a goal are taken. */
const headlines = {
  drawing: /PNG, warm|10,000 shapes/,
  attempts: /^34 sets$/,
  python: /./,
  tkinter: /./,
  marking: /lists each/,
  'marking-tetris': /plays each/,
  tortoise: /from program to PNG/,
  grapher: /^10⁷/,
  'jigsaw-drag': /^Mean frame/,
};

const line = (cells) => `| ${cells.join(' | ')} |`;
const table = (headings, rows) => [headings, headings.map(() => '---'), ...rows].map(line).join('\n');

/** Wraps text and aligns tables. */
export const tidy = async (markdown) =>
  (await format('page.md', markdown, { proseWrap: 'always', printWidth: 120 })).code;

/** A suite's section. Its last line names the suite, which is how it is found again. */
export function sectionOf(name, { title, method, rows }, machine) {
  const columns = Object.entries({
    work: 'Work',
    ours: 'Tortile',
    peer: 'Beside',
    ratio: 'Ratio',
    goal: 'Goal',
    met: 'Met',
  }).filter(([key]) => rows.some((row) => row[key] !== undefined));
  const cell = (value = '') => (value === true ? 'yes' : value === false ? '**no**' : value);
  const body = table(
    columns.map(([, heading]) => heading),
    rows.map((row) => columns.map(([key]) => cell(row[key]))),
  );
  return `## ${title}\n\n${method}\n\n${body}\n\n\`pnpm bench ${name}\`, on ${machine}.\n`;
}

const titleOf = (section) => section.slice(3, section.indexOf('\n'));

/** A page's sections, by the suite that measures each. One that no suite measures goes by its title. */
export const sectionsOf = (page) =>
  new Map(
    page
      .split(/^(?=## )/m)
      .slice(1)
      .map((section) => [/`pnpm bench (\S+)`, on/.exec(section)?.[1] ?? titleOf(section), section]),
  );

function headlineRows(section, wanted) {
  const title = titleOf(section);
  const link = `[${title}](#${title.toLowerCase().replaceAll(' ', '-')})`;
  return [...section.matchAll(/^\|(.*)\|$/gm)]
    .slice(2)
    .map(([, row]) => row.split('|').map((cell) => cell.trim()))
    .filter(([work, , , , goal]) => goal && wanted.test(work))
    .map(([work, , peer, ratio, , met]) => [link, work, peer.replace(/:? [\d.]+ m?s\b.*/, ''), ratio, met]);
}

/** The whole page: the headline ratios, then drawing, which everything stands on, then the rest by name. */
export function pageOf(sections) {
  const rows = Object.entries(headlines).flatMap(([name, wanted]) =>
    sections.has(name) ? headlineRows(sections.get(name), wanted) : [],
  );
  const names = [...sections.keys()].sort(
    (a, b) => Number(b === 'drawing') - Number(a === 'drawing') || a.localeCompare(b, 'en'),
  );
  const opening = table(['Section', 'Work', 'Beside', 'Ratio', 'Goal met'], rows);
  return tidy([introduction, opening, ...names.map((name) => sections.get(name))].join('\n\n'));
}
