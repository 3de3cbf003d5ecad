import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { Api, ApiError } from '@riposte/protocol';

/** Known only in the browser, since the server may sit at any sub-path. */
export const home = () => new URL(resolve('/'), location.href).href;
export const api = () => new Api(home());

export const openTable = (campaign: string, replaceState = true) =>
  goto(resolve('/t/[campaign]', { campaign }), { replaceState });

export function problemOf(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  throw error;
}
