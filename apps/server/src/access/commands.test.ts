import { controllerOf, decide, stashOf } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { SeededRandom, sharedCommands } from '@riposte/engine/testing';
import { io } from 'socket.io-client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serverWith } from '../testing/people.ts';
import { randomMoves } from '../testing/random-table.ts';
import { everyRole, LOOKING, PLAYING, SEATED } from '../testing/roles.ts';

/** Who may send each command. `owner` is the player whose character or prompt it is, and the narrator. */
const ENTRIES = {
  shared: {
    server:
      'foundCampaign takeSeat askToReturn mergeSeats reopenCopy restartClock timeUp importAdventure keepSetting standIn dropPlan',
    narrator: `answerReturn answerSeatClaim removeSeat handCharacter setWatching handChair setDoor renameCampaign
      setLook chooseSetting setRealDice resume removeTopic giveHandout withdrawHandout startProgress fillProgress
      moveScene discardAdventure addPiece editPiece removePiece movePiece tuneFoes placeReserve
      bringInPeople spotlightPiece givePiece startPiece rollPiece
      starMessage writeRecap setPost
      handOut handOutPiece answerChange awardMilestone withdrawMilestone
      meetPiece addPerson singleOut bringBack editMet revealSecret forgetMet takeSide rollForNeutral
      addFaction showFaction setStanding joinFaction leaveFaction
      showPerson showHandout clearSpotlight
      removeProgress bringInSheets holdInReserve revealReserve discardReserve startScene prepareScene
      editScene showScene discardScene endScene startSession endSession removeSession holdClock undo callOffRoll
      removeCharacters restoreCharacter voidResult rereadResult correctFaces setPresent`,
    owner: `setAutopilot giveOrders planMove
      throwDice enterFaces editCharacters moveCharacters chooseFace saveItem removeItem addMoney
      giveGoods spendGoods hideGoods showGoods offerTrade acceptOffer declineOffer withdrawChange`,
    players: 'addEntry editEntry removeEntry lookAway',
    seated: `renameSeat say editMessage takeBackMessage rollNotation pause addTopic addNote
      editNote removeNote openNotes`,
  },
  contests: {
    narrator: `addNpcs lootWeapon rest setWindowSeconds saveWeapon removeWeapon sayYes
      saveSpell removeSpell addObstacle placeObstacle
      setGate callCheck callSimpleContest startContest changeTerms clearContest
      setPlace endFight amendLink refuseLink moveOn correctInitiative dropCues`,
    owner:
      'raiseAttribute makeCheck attemptObstacle joinFight act passTurn yieldContest backOut answerWindow useSupport sealBid',
    players: 'rollTotals makeCharacter takeReadyMade setAskLevel askMeAgain concede',
  },
  'twin-dice': {
    narrator: `addNpcs callAttempts setPlayersRollAtOnce giveHarm startFight
      joinFight leaveFight endFight amendDeclaration startDowntime endDowntime
      declineRequest confirmAttempt allowAttempt nextRound skipUndeclared acceptDeclarations
      readAttempt preventAttempt pullOut giveUp closeFight approveActivity acceptProposal`,
    owner: `withdrawRequest suggestAttempt withdrawDeclaration planActivity propose
      declareAttempt sitOut trainAtOnce`,
    players: 'makeCharacter takeReadyMade',
  },
  'action-matrix': {
    narrator: `changeSettings addQuickNpcs award callRoll callOpposedRoll
      wound healWound rest threaten clearDetail startFight joinFight leaveFight endFight dismiss
      acceptProposal sortDetails planSpell learnSpell attack attackWithAll
      confirmConsequence confirmConsequences endRound giveUp closeFight`,
    owner: `useGear makeRoll addTruth promoteDetail craftSpell act
      answerCall declineCall chooseMixedResult pickCells drawCells passTurn`,
    players: 'makeCharacter takeReadyMade',
  },
};
const LET_IN = {
  server: [],
  narrator: ['narrator'],
  owner: PLAYING,
  players: PLAYING,
  seated: SEATED,
};

const PLAYERS = ['s1', 's2', 's3'];

const movesOnStage = ({ scene, players }) =>
  Object.keys(players)
    .slice(0, scene?.zones ? 1 : 0)
    .map((id) => ({ type: 'moveCharacters', characters: [id], zone: scene.zones[0] }));

const absences = ({ players }) =>
  Object.keys(players)
    .slice(0, 1)
    .flatMap((character) => [
      { type: 'planMove', character },
      { type: 'giveOrders', character, orders: { defence: 'none', protect: [], most: 0 } },
    ]);

/** What the random players never send for a player. */
const RARE = {
  contests: ({ characters, fight }, _, { players }) => [
    ...Object.keys(characters)
      .slice(0, 3)
      .map((id) => ({ type: 'editCharacters', characters: [id], edits: { name: 'Pip' } })),
    ...Object.keys(players)
      .slice(-2)
      .flatMap((character) => [
        { type: 'joinFight', character, party: fight?.fighters[character]?.party ?? 'p1' },
        {
          type: 'attemptObstacle',
          character,
          obstacle: Object.values(characters).find(({ obstacle }) => obstacle)?.id,
          attribute: 'brawn',
        },
      ]),
  ],
  'action-matrix': ({ characters }, prompts, { journal, players }) => [
    ...journal
      .filter(({ label }) => label === 'Detail')
      .slice(-1)
      .map(({ id }) => ({
        type: 'promoteDetail',
        entry: id,
        character: Object.keys(players)[0],
        asProposal: true,
      })),
    ...prompts
      .filter(({ kind }) => kind === 'turn')
      .map(({ id }) => ({ type: 'passTurn', prompt: id })),
    ...Object.values(characters)
      .flatMap(({ id: character, kit }) =>
        kit
          .filter(({ uses }) => uses)
          .map(({ id: item }) => ({ type: 'useGear', character, item })),
      )
      .slice(0, 3),
  ],
  'twin-dice': ({ requests, characters }) => [
    ...requests.slice(0, 1).map(({ id }) => ({ type: 'withdrawRequest', request: id })),
    ...Object.keys(characters)
      .slice(0, 3)
      .map((character) => ({ type: 'withdrawDeclaration', character })),
  ],
};

/** Equips a player's character, and gives the moves that this opens to them. */
function withBelongings(game) {
  const { campaign, play } = game.state;
  const character = Object.keys(play.characters).find((id) => campaign.players[id]);
  const to = Object.keys(play.characters).find((id) => id !== character);
  if (!character || !to || game.state.seq % 50) return [];
  const [characters, goods] = [[character, to], { money: 1 }];
  for (const [actor, command] of [
    ['s0', { type: 'handOut', characters, fields: { name: 'Lamp' }, money: 5 }],
    ['s0', { type: 'handOut', characters, money: 5, hidden: true }],
    ['s0', { type: 'awardMilestone', characters: [character] }],
    ['s0', { type: 'offerTrade', character: to, to: character, gives: goods, wants: goods }],
    [campaign.players[character], { type: 'addMoney', character, money: 1 }],
  ])
    game.attempt(actor, command);
  const { offers, requests } = stashOf(game.state, character);
  return [
    { type: 'saveItem', fields: { name: 'Rope' } },
    { type: 'removeItem', item: game.play.characters[character].kit?.at(-1)?.id },
    { type: 'addMoney', money: 1 },
    { type: 'giveGoods', to, goods },
    { type: 'spendGoods', goods },
    { type: 'hideGoods', goods },
    { type: 'showGoods', goods: { hiddenMoney: 1 } },
    { type: 'offerTrade', to, gives: goods, wants: goods },
    { type: 'acceptOffer', offer: offers?.at(-1).id },
    { type: 'declineOffer', offer: offers?.at(-1).id },
    { type: 'withdrawChange', request: requests?.[0].id },
    { type: 'raiseAttribute', attribute: 'charm' },
    { type: 'trainAtOnce', change: { kind: 'action', sides: 12 } },
  ].map((command) => ({ ...command, character }));
}

describe.each(systems)('the commands of $id', (system) => {
  const senders = Object.fromEntries(
    [ENTRIES.shared, ENTRIES[system.id] ?? {}]
      .flatMap(Object.entries)
      .flatMap(([sender, types]) => types.split(/\s+/).map((type) => [type, sender])),
  );
  const types = Object.keys(senders);

  it('each have an entry', () => {
    expect(types.toSorted()).toEqual(Object.keys({ ...sharedCommands, ...system.commands }).sort());
  });

  it('get as far as their fields only for those whom the entry names', async () => {
    const { home } = await serverWith({ RATE_LIMIT_FACTOR: '100' });
    const { narrator, invite, callers } = await everyRole(home, system.id);
    const letIn = Object.fromEntries(types.map((type) => [type, []]));
    for (const [role, { cookie = '' }] of Object.entries(callers)) {
      const socket = io(home, {
        path: '/socket',
        transports: ['websocket'],
        forceNew: true,
        extraHeaders: { cookie },
        query: {
          campaign: narrator.campaign,
          ...(role === 'shared screen' && { screen: invite.screen }),
        },
      });
      onTestFinished(() => void socket.close());
      const heard = [];
      socket.onAny((...message) => heard.push(message));
      if (LOOKING.includes(role)) await expect.poll(() => heard.length).toBeGreaterThan(0);
      // No command has this field, so one that is let in is refused as malformed, and nothing changes.
      for (const type of types) socket.emit('command', type.padEnd(12, '_'), { type, odd: 1 });
      if (!LOOKING.includes(role)) {
        await expect.poll(() => heard).toEqual([['unseated']]);
        continue;
      }
      const refusals = () => heard.filter(([name]) => name === 'refused');
      await expect.poll(refusals).toHaveLength(types.length);
      for (const [, id, { code }] of refusals())
        if (code !== 'forbidden') letIn[id.replace(/_+$/, '')].push(role);
    }
    expect(letIn).toEqual(Object.fromEntries(types.map((type) => [type, LET_IN[senders[type]]])));
  });

  it("are taken from a character's or a prompt's owner, and from no other player", async () => {
    const unproven = new Set(types.filter((type) => senders[type] === 'owner'));
    if (!system.orders?.standing) unproven.delete('giveOrders');
    const trespasses = [];
    let tried;
    for await (const { game, command: next } of randomMoves(system, 8, 500)) {
      const commands = [next, ...withBelongings(game)];
      const { state, prompts, now } = game;
      // After a refusal these would be the same again.
      if (state !== tried)
        commands.push(
          ...movesOnStage(state.campaign),
          { type: 'setAutopilot', characters: Object.keys(state.campaign.players).slice(0, 1) },
          ...absences(state.campaign),
          ...(RARE[system.id]?.(state.play, prompts, state.campaign) ?? []),
        );
      tried = state;
      for (const command of commands.filter(({ type }) => senders[type] === 'owner')) {
        const isObeyed = (actor) =>
          decide(system, state, command, { actor, now, dice: new SeededRandom(1) }).ok;
        const character = command.character ?? command.characters?.[0];
        const owner = command.prompt
          ? prompts.find(({ id }) => id === command.prompt)?.seat
          : character
            ? controllerOf(state.campaign, character)
            : PLAYERS.find(isObeyed);
        for (const actor of PLAYERS)
          if (actor !== owner && isObeyed(actor)) trespasses.push({ actor, command });
        if (unproven.has(command.type) && PLAYERS.includes(owner) && isObeyed(owner))
          unproven.delete(command.type);
      }
    }
    expect(trespasses).toEqual([]);
    expect([...unproven]).toEqual([]);
  });
});
