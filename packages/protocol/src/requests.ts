import { campaignName, id, personName, type Seat } from '@riposte/engine';
import { z } from 'zod';

/** Random, so that it says nothing about who sent it (G9). */
export const commandId = z.string().regex(/^[\w-]{12,40}$/);
export const commandEnvelope = z.looseObject({ type: z.string().max(40) });
export const storyCursor = z.int32().min(1);
export const token = z.string().regex(/^[\w-]{1,64}$/);

export const newCampaign = z.strictObject({
  name: campaignName,
  system: z.string().max(40),
  key: z.string().max(200).optional(),
});
export const joining = z.strictObject({ name: personName, claims: id.optional() });
export const oddsQuestion = z.looseObject({ system: z.string().max(40) });

export type NewCampaign = z.input<typeof newCampaign>;
export type Joining = z.input<typeof joining>;

export interface CampaignSummary {
  id: string;
  name: string;
  system: string;
  narrating: boolean;
  lastPlayed: number;
}

export interface Dashboard {
  campaigns: CampaignSummary[];
  /** Starting a campaign here needs the host's narrator key. */
  needsKey: boolean;
}

/** What someone holding an invite link sees before joining. */
export interface Invitation {
  campaign: string;
  name: string;
  system: string;
  players: Pick<Seat, 'id' | 'name'>[];
  seated: boolean;
}

export interface Invite {
  token: string;
  publicUrl: string | null;
  /** The server's address on the local network, if phones can reach it there. */
  lanHost: string | null;
}
