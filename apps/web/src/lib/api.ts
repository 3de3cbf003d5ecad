import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { Refusal } from '@riposte/engine';
import { Api, ApiError } from '@riposte/protocol';
import { taps } from './ui/taps.svelte.ts';

/** Known only in the browser, since the server may sit at any sub-path. */
export const home = () => new URL(resolve('/'), location.href).href;
export const api = () => new Api(home());

export const openTable = (campaign: string, replaceState = true) =>
  goto(resolve('/t/[campaign]', { campaign }), { replaceState });

/** Runs a request, and resolves to what went wrong in plain words, if anything. */
export async function trying(request: () => Promise<unknown>): Promise<string | undefined> {
  try {
    await taps.awaiting(request());
  } catch (error) {
    if (error instanceof ApiError || error instanceof Refusal) return error.message;
    throw error;
  }
}
