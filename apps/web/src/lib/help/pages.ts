import { listedSystems } from '$lib/systems/registry.ts';

const texts = import.meta.glob<string>(
  [
    '../../../../../docs/{playing,by-post,notifications,narrating,stage,adventures,settings,people,belongings,narrating-tools,dice}.md',
    '../../../../../docs/rules/*.md',
  ],
  { import: 'default' },
);

/** Each id is the name of a file in docs/ or docs/rules/. */
export const helpPages = [
  { id: 'playing', name: 'Playing' },
  { id: 'narrating', name: 'Narrating' },
  { id: 'by-post', name: 'By post' },
  { id: 'notifications', name: 'Notifications' },
  { id: 'stage', name: 'The stage' },
  { id: 'adventures', name: 'Adventures' },
  { id: 'belongings', name: 'Belongings' },
  { id: 'people', name: 'People' },
  { id: 'settings', name: 'Settings' },
  ...listedSystems,
  { id: 'table', name: 'Table rules' },
  { id: 'narrating-tools', name: 'Foes and forecasts' },
  { id: 'dice', name: 'Fair dice' },
].flatMap(({ id, name }) =>
  Object.entries(texts)
    .filter(([path]) => path.endsWith(`/${id}.md`))
    .map(([, load]) => ({ id, name, load })),
);
