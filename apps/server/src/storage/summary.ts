import type { State, System } from '@riposte/engine';

/** What the dashboard shows of a campaign, so that listing it needs no loading. */
export function summaryOf(system: System, { campaign, play }: State) {
  const characters = Object.values(system.cast(play))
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
