export { Chance } from './chance.ts';
export { fraction, readVectors, type OddsVector } from './vectors.ts';
