import { Campaigns } from './campaigns.ts';
import { CommitLog } from './commit-log.ts';
import { diskOf } from './disk.ts';
import { Doors } from './doors.ts';
import { Members } from './members.ts';
import { Pictures } from './pictures.ts';
import { Saved } from './saved.ts';
import type { Database } from './schema.ts';
import { Snapshots } from './snapshots.ts';
import { StoryIndex } from './story-index.ts';
import { Usage } from './usage.ts';

export function storeOn(db: Database) {
  return {
    db,
    disk: diskOf(db),
    campaigns: new Campaigns(db),
    members: new Members(db),
    doors: new Doors(db),
    log: new CommitLog(db),
    snapshots: new Snapshots(db),
    storyIndex: new StoryIndex(db),
    pictures: new Pictures(db),
    saved: new Saved(db),
    usage: new Usage(db),
  };
}

export type Store = ReturnType<typeof storeOn>;
