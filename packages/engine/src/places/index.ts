export * from './catalogue.ts';
export * from './choosing.ts';
export * from './looks.ts';
