export { Api, ApiError, tooLarge } from './api.ts';
export { TableClient, type ClientOptions, type Seated, type Status } from './client.ts';
export * from './files.ts';
export * from './links.ts';
export * from './messages.ts';
export type { Outcome } from './outbox.ts';
export * from './packing.ts';
export type * from './replies.ts';
export * from './requests.ts';
