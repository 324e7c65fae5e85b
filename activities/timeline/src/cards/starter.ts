import type { Card } from './card.ts';

/** The ten cards of Carnegie Mellon's 15-112 assignment, with the years that the course gives them. */
export function starterCards(): Card[] {
  return [
    { year: -4500, event: 'Domestication of the Cat' },
    { year: -548, event: 'Creation of the Pythagorean Theorem' },
    { year: 570, event: 'Invention of Chess' },
    { year: 1642, event: 'First Calculating Machine' },
    { year: 1837, event: 'Invention of the Telegraph' },
    { year: 1838, event: 'Invention of Morse Code' },
    { year: 1963, event: 'Invention of the Plastic Bottle' },
    { year: 1963, event: 'Invention of the Computer Mouse' },
    { year: 1981, event: 'Invention of the Laptop Computer' },
    { year: 1990, event: 'First Public Internet Access' },
  ];
}
