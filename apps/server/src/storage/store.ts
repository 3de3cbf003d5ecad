import { Campaigns } from './campaigns.ts';
import { CommitLog } from './commit-log.ts';
import { diskOf } from '../database/disk.ts';
import { Invites } from './invites.ts';
import { Members } from './members.ts';
import { MessageChanges } from './message-changes.ts';
import { Deliveries } from './notices/deliveries.ts';
import { PushDevices } from './notices/push-devices.ts';
import { Webhooks } from './notices/webhooks.ts';
import { Pictures } from './pictures.ts';
import { Posts } from './posts.ts';
import { SavedFoes } from './saved-foes.ts';
import type { Database } from '../database/schema.ts';
import { Snapshots } from './snapshots.ts';
import { StoryIndex } from './story-index.ts';
import { Usage } from './usage.ts';

export function storeOn(db: Database) {
  const log = new CommitLog(db);
  return {
    db,
    disk: diskOf(db),
    campaigns: new Campaigns(db),
    members: new Members(db),
    invites: new Invites(db),
    log,
    messageChanges: new MessageChanges(db, log),
    snapshots: new Snapshots(db),
    storyIndex: new StoryIndex(db),
    pictures: new Pictures(db),
    posts: new Posts(db),
    saved: new SavedFoes(db),
    pushDevices: new PushDevices(db),
    webhooks: new Webhooks(db),
    deliveries: new Deliveries(db),
    usage: new Usage(db),
  };
}

export type Store = ReturnType<typeof storeOn>;
