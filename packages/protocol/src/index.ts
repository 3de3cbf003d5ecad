export { Api, ApiError } from './api.ts';
export { TableClient, type ClientOptions, type Seated, type Status } from './client.ts';
export { inviteLink, isLoopback } from './invite-link.ts';
export * from './messages.ts';
export type { Outcome } from './outbox.ts';
export * from './requests.ts';
