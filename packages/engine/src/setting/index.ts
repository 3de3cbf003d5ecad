export * from './choosing.ts';
export * from './fields.ts';
export * from './file.ts';
export * from './rules.ts';
export * from './shipped.ts';
export * from './state.ts';
