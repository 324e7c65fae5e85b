// The libraries that courses hand out. They run with a program, but are not the student's work.

const libraryText = /^class (?:GraphWin|WrappedCanvas)\(|^# basic_graphics\.py for /m;

/**
 * Whether a file is Zelle's `graphics.py`, or one of 15-112's graphics libraries or linters. Students give such names
 * to files of their own, so a library is known by its text as well.
 */
export function isCourseLibrary({ name, text }: { name: string; text: string }): boolean {
  return /(?:^|\/)cs112_\w*linter\.py$/.test(name) || (/graphics[^/]*\.py$/i.test(name) && libraryText.test(text));
}
