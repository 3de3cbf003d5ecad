// What a client needs. The rules that decide stay out of it, and so off the phone.
export * from './character.ts';
export * from './matrix.ts';
export * from './outcomes.ts';
export * from './pool.ts';
export * from './reach.ts';
export * from './ready-made.ts';
export * from './setup.ts';
export * from './standing.ts';
export * from './state.ts';
export { poolInWords, VERDICTS } from './story.ts';
export type { MatrixCommand } from './system.ts';
export * from './view.ts';
