/** False in a plain `npm test`, which leaves the slow sweeps to CI. */
export const runsSweeps = !process.env.NO_SWEEPS;
