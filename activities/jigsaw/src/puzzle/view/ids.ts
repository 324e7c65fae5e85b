/** The ids of the scene's parts, which pointer inputs name. */
export const ids = {
  piece: (piece: number): string => `piece-${piece}`,
  tab: (index: number): string => `tray-${index}`,
  cursor: 'cursor',
  tray: 'tray',
  addTray: 'add-tray',
  collect: 'collect',
  preview: 'preview',
  previewBar: 'preview-bar',
  magnify: 'preview-in',
  shrink: 'preview-out',
  closePreview: 'preview-close',
} as const;
