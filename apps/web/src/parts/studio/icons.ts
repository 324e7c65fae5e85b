export const die = 'M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1';
export const jigsawPiece = 'M5 8h4a2.5 2.5 0 114 0h4v4a2.5 2.5 0 110 4v4H5v-4a2.5 2.5 0 100-4z';
