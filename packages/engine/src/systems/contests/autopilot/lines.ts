// What the autopilot can say of a move. `{foe}` is its target, and `{weapon}` reads "the rapier".
// No line says that the move works, since it can still be foiled.
import type { SettingId } from '#setting';
import type { Attribute } from '../character/character.ts';
import type { ActionId, ContestKind } from '../fight/presets.ts';
import type { Temperament } from '../setup.ts';

/** An attack goes by its attribute, and `riposte` is one that interrupts. */
export type Topic = Attribute | ActionId | 'unarmed' | 'riposte' | 'flee' | 'yield' | 'attempt';
export type Lines = Partial<Record<Topic, string[]>>;

/** For people, in any setting. */
export const PLAIN: Lines = {
  brawn: [
    'Brings {weapon} down on {foe}',
    'Swings {weapon} in a wide, ugly arc',
    'Puts their whole back behind {weapon}',
    'Crowds {foe} and heaves {weapon} round',
  ],
  agility: [
    'Darts in at {foe} with {weapon}',
    'Feints high, and goes low with {weapon}',
    'Has {weapon} out before {foe} can blink',
    'Sidesteps, and tries {foe} from the flank',
  ],
  wisdom: [
    'Lines up {weapon} on {foe}',
    'Breathes out, and lets fly at {foe}',
    'Waits for {foe} to show a shoulder',
    'Finds a clear line, and raises {weapon}',
  ],
  charm: [
    'Turns {weapon} on {foe}',
    'Lets {weapon} creep up on {foe}',
    'Fills the air around {foe} with {weapon}',
  ],
  unarmed: [
    'Throws a fist at {foe}',
    'Goes for {foe} with an elbow',
    'Grabs at {foe} and drives a knee up',
  ],
  riposte: [
    'Tries to beat {foe} to it with {weapon}',
    'Catches {foe} moving, and answers with {weapon}',
    'Whirls on {foe} with {weapon}',
    'Sees {foe} commit, and goes for the opening',
    'Cuts across {foe}, {weapon} first',
  ],
  block: ['Plants both feet and braces', 'Gets a shoulder in the way', 'Throws up a guard'],
  dodge: ['Throws themself flat', 'Twists away from {foe}', 'Dives for the nearest cover'],
  footing: ['Drops low and digs in', 'Windmills, and gropes for a hold'],
  foresee: [
    'Reads it in the way {foe} stands',
    'Has seen that one before',
    'Is moving before {foe} is',
  ],
  shove: ['Barges into {foe}', 'Hooks a heel behind {foe} and pushes'],
  flee: [
    'Turns and runs',
    'Backs off, then bolts',
    'Decides that this is not worth dying for',
    'Takes one look at the odds, and makes for the way out',
    'Breaks away without a backward glance',
  ],
  withdraw: ['Has had enough, and makes to leave', 'Throws up their hands and heads off'],
  yield: [
    'Throws down their weapon, and calls for the others to do the same',
    'Raises both hands. “Enough. We are done.”',
    'Looks at who is left, and calls it off',
    'Steps back with open hands. “It is yours. Take it.”',
  ],
  attempt: [
    'Sizes up {foe}, and sets to work',
    'Looks for a way past {foe}',
    'Tries their luck with {foe}',
  ],
  propose: [
    'Offers {foe} a little more than they expected',
    'Suggests to {foe} that they meet halfway',
    'Names a price, and waits',
    'Asks {foe} what it would take',
  ],
  argue: [
    'Walks {foe} through it, point by point',
    'Reminds {foe} of what was promised',
    'Makes plain what a refusal would cost',
    'Produces a fact that {foe} had hoped was forgotten',
  ],
  object: [
    'Asks {foe} for proof',
    'Quotes {foe} back at themself',
    'Points out that the sums do not add up',
  ],
  appeal: [
    'Asks the room whether that sounds fair',
    'Looks hurt that {foe} could say so',
    'Invokes old friendships',
  ],
  cutIn: [
    'Talks straight over {foe}',
    'Finishes the sentence for {foe}, differently',
    'Changes the subject, fast',
  ],
  intimidate: [
    'Leans in a little too close to {foe}',
    'Lets the silence grow',
    'Slams a palm on the table',
  ],
  outrun: [
    'Finds another burst of speed',
    'Draws level with {foe}, and kicks again',
    'Takes the corner flat out',
  ],
  shortcut: [
    'Gambles on a side turning',
    'Lets {foe} take the long way',
    'Spots a gap that should not be a route',
  ],
  sneak: [
    'Moves when {foe} looks away',
    'Edges along the wall behind {foe}',
    'Times each step to a noise outside',
  ],
  search: [
    'Stops, and listens hard',
    'Takes a second look at that corner',
    'Notices that something has been moved',
  ],
  distract: [
    'Sends something clattering the other way',
    'Gives {foe} a reason to look elsewhere',
    'Starts a small commotion',
  ],
  force: [
    'Puts a shoulder to it',
    'Stops being subtle with {foe}',
    'Heaves at whatever is in the way',
  ],
  outwit: [
    'Has worked out the rounds that {foe} makes',
    'Finds the one spot that nobody checks',
    'Is two moves ahead of {foe}',
  ],
  bluff: [
    'Greets {foe} like an old colleague',
    'Claims to be expected',
    'Demands to see whoever is in charge',
  ],
  chase: [
    'Doubles back to cut {foe} off',
    'Breaks into a run at the sound',
    'Takes the stairs three at a time',
  ],
  challenge: [
    'Calls out to know who is there',
    'Asks {foe} to step into the light',
    'Wants a name, and wants it now',
  ],
};

/** These take the place of the plain ones. */
export const BY_KIND: Partial<Record<ContestKind, Lines>> = {
  negotiation: {
    yield: ['Sighs, and holds out a hand', 'Knows a lost argument, and asks for terms'],
    withdraw: ['Pushes back their chair to leave'],
  },
  race: {
    shove: [
      'Leans on {foe} through the bend',
      'Tries to run {foe} off the track',
      'Topples something into the path of {foe}',
    ],
    block: ['Swerves to shut {foe} out', 'Hogs the narrow stretch'],
    footing: ['Skids, and fights to stay upright', 'Hurdles it without slowing'],
    yield: ['Slows, stops, and waves them on'],
  },
  heist: { yield: ['Knows when the game is up'] },
  stealth: { yield: ['Knows when the game is up'] },
};

export const BY_TEMPERAMENT: Record<Temperament, Lines> = {
  reckless: {
    brawn: ['Charges {foe} with a roar', 'Forgets all about defence, and swings'],
    agility: ['Flings themself at {foe}, laughing', 'Goes at {foe} in a wild flurry'],
    wisdom: ['Stands in the open to get a better shot', 'Snaps off a shot at {foe} on the run'],
    riposte: ['Cannot wait, and hurls themself at {foe}'],
    flee: ['Swears to be back, and runs'],
  },
  cautious: {
    brawn: ['Waits until {foe} is busy, then swings'],
    agility: ['Nips in at {foe}, ready to jump back'],
    wisdom: ['Leans out of cover just long enough', 'Tries {foe} from a safe distance'],
    flee: ['Has had an eye on the way out all along'],
  },
  cunning: {
    brawn: ['Herds {foe} into a corner, then swings'],
    agility: ['Shows {foe} a false opening', 'Goes for the side that {foe} is favouring'],
    wisdom: ['Aims for where {foe} is about to be'],
    riposte: ['Was waiting for {foe} to try that'],
    flee: ['Gives a small bow, and makes for the shadows'],
  },
};

export const FANATIC = [
  'Comes for {foe} with shining eyes',
  'Takes no notice of the danger, only of {foe}',
  'Mutters the same few words, and raises {weapon}',
];

export const BY_SETTING: Record<SettingId, Lines> = {
  fantasy: {
    brawn: ['Bellows an old war cry over {weapon}', 'Hews at {foe} like a woodcutter'],
    agility: ['Flicks a cloak at {foe}, and follows it in', 'Comes on in a glitter of steel'],
    wisdom: ['Sends a shot hissing at {foe}', 'Judges the wind, and looses'],
    flee: ['Cries that all is lost, and takes to their heels'],
    yield: ['Drops to one knee, and asks for quarter'],
    propose: ['Offers to swear to it on anything {foe} likes'],
    outrun: ['Vaults a hay cart without breaking stride'],
    sneak: ['Keeps beyond the reach of the torchlight'],
    challenge: ['Demands the watchword'],
  },
  space: {
    brawn: ['Kicks off a bulkhead, {weapon} first', 'Locks both boots to the deck, and swings'],
    agility: ['Thumbs {weapon} up to full', 'Fires from the hip, drifting sideways'],
    wisdom: ['Waits for the tone of a target lock', 'Paints {foe} with a red dot'],
    flee: ['Scrambles for the nearest hatch'],
    yield: ['Lets their weapon drift, and signals surrender on every band'],
    propose: ['Slides a revised contract across to {foe}'],
    bluff: ['Recites a clearance code with great confidence'],
    chase: ['Starts sealing hatches ahead of {foe}'],
  },
  mystery: {
    brawn: [
      'Takes off their coat first, then swings {weapon}',
      'Tells {foe} that it is nothing personal',
    ],
    agility: [
      'Shakes {weapon} out of a sleeve',
      'Flicks a lit cigarette at {foe}, and follows it in',
    ],
    wisdom: [
      'Produces {weapon} from under a wet raincoat',
      'Steadies {weapon} on the back of a chair',
    ],
    flee: ['Turns up their collar, and runs for the tram'],
    yield: ['Puts their hands up, and asks for a lawyer'],
    propose: ['Leaves a fat envelope where {foe} can see it'],
    outrun: ['Jumps for the back of a passing tram'],
    bluff: ['Flashes a card, too fast to read'],
  },
};

interface Creature {
  /** Any of these in a name, an emblem or a weapon marks one. */
  marks: string[];
  attack: string[];
  defend: string[];
  flee: string[];
  yield: string[];
  /** In a contest without weapons. */
  other: string[];
}

/** Those who neither talk nor have hands to raise. */
export const CREATURES: Creature[] = [
  {
    marks:
      'teeth jaws fangs claws barbs mandibles talons tusks bite beak wolf hound spider boar'.split(
        ' ',
      ),
    attack: [
      'Springs at {foe}',
      'Circles, then rushes {foe} from behind',
      'Comes in low and snapping',
      'Goes very still, and then for the throat',
      'Tries to drag {foe} down',
      'Bares {weapon}, and lunges',
    ],
    defend: ['Flattens itself', 'Skitters out of reach', 'Shies away, bristling'],
    flee: ['Turns tail', 'Slinks off, low to the ground', 'Bolts with a thin cry'],
    yield: [
      'Sinks to its belly, and the rest follow',
      'Gives a low call, and they all shrink back',
    ],
    other: [
      'Catches the scent of {foe}',
      'Lifts its head, listening',
      'Paces {foe}, never blinking',
      'Makes a low noise at {foe}',
    ],
  },
  {
    marks: 'robot bot drone turret automaton golem artificial'.split(' '),
    attack: [
      'Swivels {weapon} toward {foe}',
      'Classes {foe} as debris, and begins removal',
      'Plays a safety warning, and engages {weapon}',
      'Advances on {foe} at a steady pace',
      'Recalculates, and picks {foe}',
    ],
    defend: ['Snaps its plating shut', 'Reverses sharply', 'Has predicted this'],
    flee: ['Reports a fault, and backs away', 'Retreats for repairs'],
    yield: ['Powers down, and the others with it', 'Shows a steady green light, and stands down'],
    other: [
      'Tracks {foe} with one lens',
      'Repeats its instructions to {foe}',
      'Runs the numbers again',
    ],
  },
  {
    marks: 'drowned wrack skeleton zombie ghoul ghost wight wraith corpse sleepwalker'.split(' '),
    attack: [
      'Lurches at {foe} without a sound',
      'Raises {weapon}, slowly, as if remembering how',
      'Turns its whole head toward {foe}, and comes on',
      'Reaches for {foe} out of the cold',
      'Drags itself within reach of {foe}',
    ],
    defend: ['Does not so much as flinch', 'Sways out of true'],
    flee: ['Sinks back into the dark', 'Turns away, as if called'],
    yield: ['Stops where it stands, and so do the rest'],
    other: [
      'Stares through {foe}',
      'Is somehow nearer than it was',
      'Whispers something that {foe} almost knows',
    ],
  },
];
