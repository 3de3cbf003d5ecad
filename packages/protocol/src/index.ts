export * from './adventures.ts';
export * from './progress.ts';
export { Api, ApiError, copyRequest, importRequest, sizeInWords, tooLarge } from './api.ts';
export { TableClient, type ClientOptions, type Status } from './client.ts';
export * from './files.ts';
export * from './links.ts';
export * from './messages.ts';
export { NOTICE_LIMITS } from './notices.ts';
export type * from './notices.ts';
export type { Outcome } from './outbox.ts';
export * from './packing.ts';
export * as replies from './replies.ts';
export type * from './replies.ts';
export {
  commandEnvelope,
  commandId,
  signal,
  storyCursor,
  token,
  type Joining,
} from './requests.ts';
export { gives, ROUTE_SCHEMAS } from './route-schemas.ts';
export * from './routes.ts';
export type { Seated } from './seated.ts';
export * from './signals.ts';
export type * from './setting.ts';
