<script lang="ts">
  import {
    energyOf,
    isDown,
    isPresent,
    maxHealth,
    partyOf,
    type Character,
    type Contest,
  } from '@riposte/engine/systems/contests';
  import { Question } from '$lib';
  import TargetPicker from '$lib/fight/TargetPicker.svelte';
  import { isFoe, useContests } from '../table.ts';
  import type { MoveOption } from './moves.ts';

  interface Props {
    actor: Character;
    contest: Contest;
    option: Pick<MoveOption, 'label' | 'hint' | 'aim'>;
    /** Replaces the usual rule, that a target is someone else who is standing. */
    mayTake?(one: Character): boolean;
    mayBeNobody: boolean;
    onpick(target?: string): void;
    onback(): void;
  }
  let { actor, contest, option, mayTake, ...picking }: Props = $props();
  const table = useContests();

  const showsAll = $derived(option.aim === 'any');
  const characters = $derived(
    table.cast.filter(
      (one) =>
        isPresent(contest, one.id) &&
        (one.id !== actor.id || showsAll || option.aim === 'anyFriend') &&
        (mayTake?.(one) ?? (showsAll || !isDown(one))),
    ),
  );
  const isLikely = ({ id }: Character) =>
    (partyOf(contest, id) === partyOf(contest, actor.id)) ===
    (option.aim === 'friend' || option.aim === 'anyFriend');
  // Two colours cannot tell three parties apart.
  function sideOf({ id }: Character) {
    const party = contest.parties.find((party) => party.id === partyOf(contest, id));
    return party && contest.parties.length > 2 ? ` · ${party.name}` : '';
  }
  const asTarget = (one: Character) => ({
    value: one.id,
    label: one.name,
    hint: `♥ ${one.health}/${maxHealth(one)} · ${table.say('energy')} ${energyOf(table.play, one.id)}${sideOf(one)}`,
    isFoe: isFoe(table.play, one),
  });
</script>

<Question text="{option.label}: at whom?">{option.hint}</Question>
<TargetPicker {characters} {isLikely} {asTarget} {showsAll} {...picking} />
