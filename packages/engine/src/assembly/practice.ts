import type { Campaign, Command, SeatId, Shapes } from '#kernel';

/** A table with no narrator, for one visitor to learn on. */
export interface Practice<S extends Shapes = Shapes> {
  visitor: string;
  /** The narrator's commands, besides resuming, that the visitor may send. */
  lentCommands?: readonly string[];
  /** `send` is an ordinary command from a seat, and returns play after it. */
  setUp(send: (by: SeatId, command: Command) => S['play'], narrator: SeatId, seat: SeatId): void;
}

/** Who a command counts as coming from. */
export function actorAt(
  practice: Pick<Practice, 'lentCommands'> | undefined,
  campaign: Campaign,
  { type }: Command,
  sender: SeatId | null,
): SeatId | null {
  if (!campaign.practice || !sender || !campaign.seats[sender]) return sender;
  return type === 'resume' || practice?.lentCommands?.includes(type) ? campaign.narrator : sender;
}
