export * from './autopilot.ts';
export * from './practice.ts';
export * from './system.ts';
export * from './view.ts';
export * from './forecasting.ts';
export * from './trials.ts';
