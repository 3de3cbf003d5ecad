import { wireTo } from './wire.ts';

type Moment = 'before storing' | 'after storing';

/** Stands between one server and Postgres, to break a write of commits at a chosen moment. */
export async function databaseProxy(url: string) {
  let trap: { moment: Moment; spring(): void } | undefined;
  const { port, close } = await wireTo(
    () => Number(new URL(url).port),
    (server, postgres) => {
      let isWriting = false;
      const springs = (moment: Moment) => {
        if (!isWriting || trap?.moment !== moment) return false;
        trap.spring();
        trap = undefined;
        server.destroy();
        return true;
      };
      server.on('data', (bytes) => {
        isWriting ||= bytes.includes('\t{"events":');
        if (!springs('before storing')) postgres.write(bytes);
      });
      postgres.on('data', (bytes) => {
        // Postgres sends this tag together with its word that the transaction is over.
        const isStored = bytes.includes('SELECT ');
        if (!(isStored && springs('after storing'))) server.write(bytes);
        if (isStored) isWriting = false;
      });
    },
  );
  return {
    url: Object.assign(new URL(url), { port }).href,
    close,
    /** Cuts the next write, and calls `then` before the server can hear of it. Resolves to false if none came. */
    cutWrite: (moment: Moment, then = () => {}) =>
      new Promise<boolean>((resolve) => {
        const patience = setTimeout(() => ((trap = undefined), resolve(false)), 2000);
        trap = { moment, spring: () => (clearTimeout(patience), then(), resolve(true)) };
      }),
  };
}
