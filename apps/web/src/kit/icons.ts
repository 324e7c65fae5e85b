/** Outlines on a 24-unit square, drawn with a round pen. */
export const icons = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  tick: 'M5 13l4.5 4.5L19 7',
  help: 'M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.8v.1',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  undo: 'M8 5l-4 4 4 4M4 9h10.5a5 5 0 010 10H10',
  redo: 'M16 5l4 4-4 4M20 9H9.5a5 5 0 000 10H14',
  again: 'M5 4v5h5M5.5 9A7.5 7.5 0 115 14',
  hint: 'M9 16c0-2-3-3-3-7a6 6 0 0112 0c0 4-3 5-3 7zM10 20h4',
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 5v14M15.5 5v14',
  link: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  folder: 'M3 6v13h18V8h-9l-2-3H3z',
  picture: 'M4 5h16v14H4zM4 16l5-5 6 8M13 15l3-3 4 4M15.5 8.5v.1',
  curve: 'M4 17h3v3H4zM17 4h3v3h-3zM7 18c8 0 2-12 10-12',
  eye: 'M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  cup: 'M7 4h10v6a5 5 0 01-10 0zM7 6H4c0 3 1 5 3 5M17 6h3c0 3-1 5-3 5M12 15v5M8 20h8',
  list: 'M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
} as const;

/** An icon's name, or an outline of a page's own, which starts with "M". */
export type IconSource = keyof typeof icons | `M${string}`;
