import type { State } from '@riposte/engine';

/** What the dashboard shows of a campaign, so that listing it needs no loading. */
export function summaryOf({ campaign, play }: State) {
  const characters = Object.values(play.characters)
    .filter(({ id }) => campaign.players[id])
    .map(({ name }) => name);
  return {
    name: campaign.name,
    narrator_seat: campaign.narrator,
    characters: JSON.stringify(characters),
    seats: Object.keys(campaign.seats),
  };
}

export type Summary = ReturnType<typeof summaryOf>;
