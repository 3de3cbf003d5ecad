import { known, type Shapes } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { TableClient, type Api, type ClientOptions } from '@riposte/protocol';

/** The real client, once it has its snapshot. */
export function seatedClient(
  { home, cookie }: Api,
  campaign: string,
  transports?: ClientOptions<Shapes>['transports'],
): Promise<TableClient> {
  return new Promise((resolve) => {
    const client: TableClient = new TableClient({
      home,
      cookie,
      campaign,
      transports,
      systemFor: (id) => known(systems.find((system) => system.id === id)),
      onSnapshot: () => resolve(client),
    });
  });
}
