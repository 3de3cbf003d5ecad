// The service worker, registered only where someone turns notifications on. It caches nothing.

const pageOf = ({ path, home }) => new URL(path, home ?? self.registration.scope).href;

async function tabAt(page) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return tabs.find(({ url }) => url.split(/[?#]/)[0] === page);
}

/** Every push is shown, even to someone who is looking: Safari ends a subscription whose pushes are not. */
async function show(notice) {
  const { id, tag, title, body } = notice;
  const page = pageOf(notice);
  const [earlier] = await self.registration.getNotifications({ tag });
  const isRepeat = earlier?.data?.id === id && earlier.body === body;
  const isLooking = tag !== 'test' && (await tabAt(page))?.focused;
  await self.registration.showNotification(title, {
    body,
    tag,
    icon: 'icon-192.png',
    data: { id, page },
    ...(isRepeat || isLooking ? { silent: true } : { renotify: true }),
  });
}

async function open(page) {
  const tab = await tabAt(page);
  await (tab ? tab.focus() : self.clients.openWindow(page));
}

/** The browser has replaced its subscription. */
async function renew() {
  const { key, device } = await (await fetch('api/push')).json();
  if (!device) return;
  const subscription = await self.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: key,
  });
  await fetch('api/push', {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...device, subscription }),
  });
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));
self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew()));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.page));
});
