import { Api } from '@riposte/protocol';
import { narratorAt, playerOf } from './people.ts';

/** A campaign, and the way that each kind of caller would reach it. */
export async function everyRole(home: string, system: string) {
  const narrator = await narratorAt(home, system);
  const [owner, other] = [await playerOf(narrator, 'Wren'), await playerOf(narrator, 'Bram')];
  const [spectator, removed] = [await playerOf(narrator, 'Ilse'), await playerOf(narrator, 'Pip')];
  await narrator.does({ type: 'setWatching', seat: spectator.seat, watching: true });
  await narrator.does({ type: 'removeSeat', seat: removed.seat });
  const invite = await narrator.api.invite(narrator.campaign);
  const callers = {
    stranger: new Api(home),
    'member of another campaign': (await narratorAt(home, system)).api,
    'removed player': removed.api,
    'shared screen': new Api(home, undefined, invite.screen),
    spectator: spectator.api,
    'other player': other.api,
    owner: owner.api,
    narrator: narrator.api,
  };
  return { narrator, owner, invite, callers };
}

export const PLAYING = ['other player', 'owner', 'narrator'];
export const SEATED = ['spectator', ...PLAYING];
export const LOOKING = ['shared screen', ...SEATED];
export const EVERYONE = ['stranger', 'member of another campaign', 'removed player', ...LOOKING];
