export const RULES = {
  initiative: {
    name: 'Initiative',
    text: 'Each round everyone rolls d6 + Agility. The highest total is rank 1, which acts last and has first claim on any interruption.',
  },
  interrupt: {
    name: 'Interrupting',
    text: 'You have one action a round. Spend it now to contest this action, and you give up your own turn. The best rank among those who ask gets it.',
  },
  chain: {
    name: 'The chain',
    text: 'Each action contests the one before it. The newest is settled first, and an action that is left alone succeeds.',
  },
  bid: {
    name: 'Sealed bids',
    text: 'Both sides secretly add energy to die + attribute, and both pay, win or lose. Not even the narrator sees a bid before the reveal.',
  },
  energy: {
    name: 'Energy',
    text: 'What you bid with. A party whose members all have none has lost. Someone who is down counts as having none.',
  },
  pressure: {
    name: 'Pressure (house rule)',
    text: 'Losing a simple contest, or being the target of an uncontested hostile action, costs this much more energy.',
  },
  support: {
    name: 'Support',
    text: 'In your next simple contest you may swap your die for a new one, after seeing both dice. The new one stands.',
  },
  check: {
    name: 'Check',
    text: 'Roll your attribute or less on a d8. An easy check uses a d6, and a hard one a d10.',
  },
  health: {
    name: 'Health',
    text: '12 plus armour. At 0 you are down, not dead: you cannot act until healed or rested.',
  },
};
