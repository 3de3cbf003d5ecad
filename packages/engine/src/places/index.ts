export * from './catalogue.ts';
export * from './choosing.ts';
