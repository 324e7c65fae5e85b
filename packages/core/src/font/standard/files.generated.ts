// Made by scripts/make-standard-fonts.mjs, under the SIL Open Font Licence (font/OFL-standard.txt).
export const files: Record<string, () => Promise<{ file: string }>> = {
  'sans-regular': () => import('./sans-regular.generated.ts'),
  'sans-regular-italic': () => import('./sans-regular-italic.generated.ts'),
  'sans-bold': () => import('./sans-bold.generated.ts'),
  'sans-bold-italic': () => import('./sans-bold-italic.generated.ts'),
  'serif-regular': () => import('./serif-regular.generated.ts'),
  'serif-regular-italic': () => import('./serif-regular-italic.generated.ts'),
  'serif-bold': () => import('./serif-bold.generated.ts'),
  'serif-bold-italic': () => import('./serif-bold-italic.generated.ts'),
  'mono-regular': () => import('./mono-regular.generated.ts'),
  'mono-regular-italic': () => import('./mono-regular-italic.generated.ts'),
  'mono-bold': () => import('./mono-bold.generated.ts'),
  'mono-bold-italic': () => import('./mono-bold-italic.generated.ts'),
};
