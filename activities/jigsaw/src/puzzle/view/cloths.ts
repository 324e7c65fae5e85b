/** What the table can be covered with: its name, its colour, and a colour that shows on it. */
export const cloths = {
  slate: { title: 'Slate', ground: '#46525e', ink: '#f4f1ea' },
  felt: { title: 'Green felt', ground: '#2f5d4a', ink: '#f4f1ea' },
  walnut: { title: 'Walnut', ground: '#5f4332', ink: '#f4f1ea' },
  wine: { title: 'Wine', ground: '#5c2a3c', ink: '#f4f1ea' },
  black: { title: 'Black', ground: '#17191d', ink: '#f4f1ea' },
  linen: { title: 'Linen', ground: '#e6dfd0', ink: '#22303a' },
} as const;

/** The name of a table's cloth. */
export type Cloth = keyof typeof cloths;

export type ClothColours = (typeof cloths)[Cloth];

export const clothNames = Object.keys(cloths) as Cloth[];

export const clothOf = (name: Cloth = 'slate'): ClothColours => cloths[name];
