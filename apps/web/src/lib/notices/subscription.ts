// The browser's side of web push.
import { ApiError, type PushSettings } from '@riposte/protocol';
import { home } from '$lib/api.ts';

export type Obstacle = 'http' | 'iphone' | 'browser' | 'blocked';

/** An iPad says that it is a Mac. */
const isIphone = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

/** Why this device cannot have notifications, if it cannot. */
export function obstacleHere(): Obstacle | undefined {
  if (!isSecureContext) return 'http';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window))
    return isIphone() ? 'iphone' : 'browser';
  if (Notification.permission === 'denied') return 'blocked';
}

/** A worker of another site on this host may cover these pages too. */
export async function subscriptionHere(): Promise<PushSubscription | undefined> {
  const worker = await navigator.serviceWorker.getRegistration(home());
  return (worker?.scope === home() && (await worker.pushManager.getSubscription())) || undefined;
}

async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const worker = await navigator.serviceWorker.register(`${home()}notices.js`);
  await navigator.serviceWorker.ready;
  return worker;
}

/** Call it straight from a tap, or Safari will not ask. */
export async function subscribe(key: string): Promise<PushSubscription> {
  if ((await Notification.requestPermission()) !== 'granted')
    throw new ApiError(0, 'The browser was not allowed to show notifications.');
  try {
    const { pushManager } = await activeWorker();
    // An old one may be dead, someone else's, or for another key.
    await (await pushManager.getSubscription())?.unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  } catch {
    throw new ApiError(
      0,
      'This browser could not reach its push service. That happens in a private window, and where the service is turned off.',
    );
  }
}

export const zoneHere = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export const settingsOf = (subscription: PushSubscription, quiet: PushSettings['quiet']) => ({
  subscription: subscription.toJSON() as PushSettings['subscription'],
  zone: zoneHere(),
  quiet,
});
