<script lang="ts">
  import {
    isDown,
    isPresent,
    partyOf,
    type Character,
    type Contest,
  } from '@riposte/engine/systems/contests';
  import { Question } from '$lib';
  import TargetPicker from '$lib/fight/TargetPicker.svelte';
  import { useContests } from '../table.ts';
  import type { MoveOption } from './moves.ts';
  import { targetFor } from './targets.ts';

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
  const asTarget = (one: Character) => targetFor(table, contest, one);
</script>

<Question text="{option.label}: at whom?">{option.hint}</Question>
<TargetPicker {characters} {isLikely} {asTarget} {showsAll} {...picking} />
