import { known } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { TableClient, type Api } from '@riposte/protocol';

/** The real client, once it has its snapshot. */
export function seatedClient({ home, cookie }: Api, campaign: string): Promise<TableClient> {
  return new Promise((resolve) => {
    const client: TableClient = new TableClient({
      home,
      cookie,
      campaign,
      systemFor: (id) => known(systems.find((system) => system.id === id)),
      onSnapshot: () => resolve(client),
    });
  });
}
