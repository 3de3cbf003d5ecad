# A setting for Riposte. The manual's page "Settings" explains each key.
name: Fantasy
look: fantasy

# On the left is the rules' word, and on the right what the table says for it.
words:
  coin: coin
  coins: coins
  wound: wound
  wounds: wounds
  wounded: wounded
  magic: magic
  spell: spell
  spells: spells
  cast: cast
  craft: craft

names:
  given: [Orla, Krell, Maud, Tobben, Ysolt, Garrick, Nim, Hesper, Dunstan, Sefa,
    Corvin, Brannoch, Petra, Ulf, Marrow, Izar, Thessaly, Jory, Oskar, Vesna]
  bynames: [One-Ear, the Patient, Blackthumb, the Unpaid, Longshanks, the Younger, Coldwater,
    Ninefingers, the Grinner, Tallow, the Lame, Ironjaw, the Quiet, Redcap, Half-Moon]
  gangs: [Bravo, Raider, Bailiff, Poacher, Cultist]

gear:
  - { name: Rope, about: Fifty feet of tarred hemp. }
  - { name: Lantern, about: 'Shuttered, with oil for a night.' }
  - { name: Lockpicks, about: Rolled in a strip of soft leather. }
  - { name: Healing draught, about: Tastes of pond water and cloves. }
  - { name: Rations, about: 'Hard bread, harder cheese.' }
  - { name: Crowbar, about: The key to most things. }
  - { name: Spyglass, about: 'Brass, with a crack across the view.' }
  - { name: Holy water, about: Stoppered with wax and a prayer. }
  - { name: Map, about: 'Old, and right about the hills at least.' }
  - { name: Grappling hook, about: Wrapped in rags to land quietly. }

contests:
  words:
    brawn: brawn
    agility: agility
    wisdom: wisdom
    charm: charm
    health: health
    energy: energy
    armour: armour
  weapons:
    maul: { name: Maul, attributes: [brawn], die: 4, damage: 6 }
    broadsword: { name: Broadsword, attributes: [brawn], die: 6, damage: 4 }
    rapier: { name: Rapier, attributes: [agility], die: 8, damage: 3 }
    dagger: { name: Dagger, attributes: [agility], die: 10, damage: 2 }
    crossbow: { name: Crossbow, attributes: [wisdom], die: 4, damage: 5 }
    longbow: { name: Longbow, attributes: [wisdom], die: 6, damage: 4 }
    shortbow: { name: Shortbow, attributes: [wisdom], die: 8, damage: 3 }
    hands: { name: Bare hands, attributes: [brawn, agility], die: 6, damage: 1 }
  spells:
    lance: { name: Star lance, school: scholastic, effect: harm, text: Hurls a lance of white fire }
    fetters: { name: Fetters, school: scholastic, effect: bind, text: Writes iron fetters on the air }
    mirror: { name: Mirror, school: scholastic, effect: reflect, text: Turns the blow back with a word }
    circle: { name: Chalk circle, school: scholastic, effect: ward, text: Closes a circle of chalk }
    knitbone: { name: Knitbone, school: folk, effect: mend, text: Hums a wound shut }
    eye: { name: Evil eye, school: folk, effect: drain, text: Casts the evil eye }
    leech: { name: Red thread, school: folk, effect: leech, text: Winds in a red thread of life }
    lullaby: { name: Lullaby, school: folk, effect: bind, text: Sings a drowsy old lullaby }
  # Each spends 15 points, which is about what the dice give.
  readyMade:
    duellist:
      title: The Duellist
      knack: Quick to cut in, hard to pin down.
      face: { emblem: swordwoman, colour: teal }
      attributes: { brawn: 3, agility: 5, wisdom: 3, charm: 4 }
      weapons: [rapier, dagger]
      armour: 2
    bulwark:
      title: The Bulwark
      knack: Stands in the way, and stays standing.
      face: { emblem: closed-barbute, colour: blue }
      attributes: { brawn: 5, agility: 3, wisdom: 4, charm: 3 }
      weapons: [broadsword]
      armour: 6
    hunter:
      title: The Hunter
      knack: Sees it coming, and shoots first.
      face: { emblem: archer, colour: green }
      attributes: { brawn: 3, agility: 4, wisdom: 6, charm: 1 }
      weapons: [longbow, dagger]
      armour: 2
    envoy:
      title: The Envoy
      knack: Lifts friends, needles foes, wins the room.
      face: { emblem: carnival-mask, colour: violet }
      attributes: { brawn: 1, agility: 4, wisdom: 3, charm: 6 }
      weapons: [dagger]
      spells: [knitbone, eye, lullaby]
      armour: 0
    breaker:
      title: The Breaker
      knack: Slow to swing. Only needs to once.
      face: { emblem: viking-head, colour: gold }
      attributes: { brawn: 6, agility: 2, wisdom: 2, charm: 4 }
      weapons: [maul]
      armour: 4
    scholar:
      title: The Scholar
      knack: Has read about this, and knows the words.
      face: { emblem: owl, colour: sky }
      attributes: { brawn: 2, agility: 4, wisdom: 5, charm: 4 }
      weapons: [crossbow]
      spells: [lance, mirror, knitbone]
      armour: 0
  # An adventure's foe is armed like a kin that suits a word in their name, or else one that suits anyone.
  bestiary:
    - title: Saltmarsh smugglers
      suits: [anyone]
      minion: { name: Deckhand, weapon: dagger, temperament: reckless }
      regular: { name: Lookout, weapon: shortbow, temperament: cautious }
      elite: { name: Harpooner, weapon: crossbow, armour: 2, temperament: cunning }
      boss: { name: Smuggler captain, weapon: rapier, armour: 2, temperament: cunning }
    - title: Unpaid soldiers
      suits: [anyone]
      minion: { name: Camp follower, weapon: dagger, temperament: cautious }
      regular: { name: Deserter, weapon: broadsword, armour: 2, temperament: cautious }
      elite: { name: Gatebreaker, weapon: maul, armour: 2, temperament: reckless }
      boss: { name: Turncoat marshal, weapon: broadsword, armour: 4, temperament: cunning }
    - title: The cult of the last ember
      minion: { name: Novice, weapon: dagger, temperament: reckless }
      regular: { name: Ash-bearer, weapon: broadsword, temperament: reckless, fanatic: true }
      elite:
        name: Ember priest
        weapon: &cinders { name: Cinders, attributes: [wisdom], die: 8, damage: 3 }
        temperament: cunning
      boss: { name: Keeper of the coal, weapon: *cinders, armour: 2, temperament: cunning, fanatic: true }
    - title: A winter pack
      suits: [wolf, wolves, hound, dog, rat, bear, beast]
      minion:
        name: Lean wolf
        weapon: &teeth { name: Teeth, attributes: [agility], die: 8, damage: 2 }
        temperament: cautious
      regular: { name: Grey wolf, weapon: *teeth, temperament: cunning }
      elite:
        name: Moor hound
        weapon: &jaws { name: Great jaws, attributes: [brawn], die: 6, damage: 4 }
        temperament: reckless
      boss: { name: Pack mother, weapon: *jaws, armour: 2, temperament: cunning }
    - title: The drowned watch
      minion: { name: Wrack-walker, weapon: dagger, temperament: reckless, fanatic: true }
      regular: { name: Drowned sentry, weapon: broadsword, armour: 2, temperament: reckless, fanatic: true }
      elite:
        name: Bell-ringer
        weapon: { name: A dirge, attributes: [charm], die: 6, damage: 4 }
        temperament: cautious
        fanatic: true
      boss: { name: Drowned keeper, weapon: maul, armour: 4, temperament: cunning, fanatic: true }

twin-dice:
  words:
    engage: engage
    consort: consort
    finesse: finesse
    exert: exert
    sharp: sharp
    forceful: forceful
    bold: bold
    calm: calm
  readyMade:
    sellsword:
      title: The Sellsword
      knack: Paid by the day, and never rattled.
      face: { emblem: swordman, colour: blue }
      dice: { action: 12, approach: 12 }
    poacher:
      title: The Poacher
      knack: Reads a track, and leaves none.
      face: { emblem: archer, colour: green }
      dice: { action: 10, approach: 6 }
    player:
      title: The Strolling Player
      knack: Has been a duke twice this week.
      face: { emblem: carnival-mask, colour: violet }
      dice: { action: 8, approach: 8 }
    herbalist:
      title: The Herbalist
      knack: Measures twice, and knows which root.
      face: { emblem: plague-doctor-profile, colour: teal }
      dice: { action: 6, approach: 10 }
  # A row is the faces on which it succeeds. An action wounds, unless it says stress, defend or other.
  bestiary:
    - title: Goons
      foes:
        - name: Thug
          harmLimit: 1
          dice: { action: 6, approach: 6 }
          actions: { swing a cudgel: 4-6, grab a collar: 5-6, jeer: 4-6 stress }
          approaches: { clumsy: 6, mean: 5-6 }
        - name: Cutpurse
          harmLimit: 1
          dice: { action: 8, approach: 6 }
          actions: { flick a knife: 6-8, snatch something: 4-8 other, duck away: 4-8 defend }
          approaches: { nervous: 6, sly: 4-6 }
        - name: Sentry
          harmLimit: 1
          dice: { action: 8, approach: 8 }
          actions: { thrust a spear: 5-8, raise a shield: 4-8 defend, shout for help: 5-8 other }
          approaches: { drilled: 6-8, drowsy: 8 }
        - name: Zealot
          harmLimit: 1
          dice: { action: 6, approach: 10 }
          actions: { lash out: 4-6, chant your name: 3-6 stress }
          approaches: { fervent: 7-10, trembling: 9-10 }
    - title: Beasts
      foes:
        - name: Wolf
          harmLimit: 2
          dice: { action: 8, approach: 6 }
          actions: { bite: 4-8, drag down: 6-8, howl: 5-8 stress }
          approaches: { circling: 4-6, starving: 5-6 }
        - name: Cave bear
          harmLimit: 5
          dice: { action: 12, approach: 10 }
          actions: { maul: 5-12, crush: 8-12, rear up and roar: 4-10 stress }
          approaches: { enraged: 5-10, lumbering: 8-10 }
        - name: Rat swarm
          harmLimit: 3
          dice: { action: 6, approach: 6 }
          actions: { gnaw: 4-6, pour up a sleeve: 3-6 stress, scatter: 2-6 defend }
          approaches: { seething: 5-6, skittish: 6 }
    - title: Objects
      foes:
        - name: Dart trap
          harmLimit: 2
          dice: { action: 8, approach: 6 }
          actions: { spit darts: 4-8, click and rewind: 1-8 other }
          approaches: { well oiled: 3-6, rusted: 6 }
        - name: Whispering idol
          harmLimit: 4
          dice: { action: 10, approach: 12 }
          actions: { tell a secret: 5-10 stress, borrow a dead voice: 7-10 stress }
          approaches: { patient: 8-12, pleading: 10-12 }
    - title: Surroundings
      foes:
        - name: House fire
          role: hazard
          dice: { action: 10, approach: 8 }
          actions: { drop a beam: 8-10, choke with smoke: 5-10 stress, block a door: 4-10 other }
          approaches: { smouldering: 8, roaring: 5-8 }
        - name: Rising flood
          role: hazard
          dice: { action: 12, approach: 12 }
          actions: { sweep away: 8-12, put out a light: 5-12 other, chill to the bone: 7-12 stress }
          approaches: { creeping: 11-12, surging: 7-12 }
        - name: Rockslide
          role: hazard
          dice: { action: 8, approach: 6 }
          actions: { hurl a boulder: 6-8, raise dust: 3-8 other }
          approaches: { sudden: 4-6, grinding: 6 }
  # The rows of a foe who is made on the fly.
  moves:
    wound: [lunge, hack, hurl something heavy, kick a knee, loose a bolt, throttle, barge, go for the eyes]
    stress: [name your fear, laugh too long, promise worse, show a trophy, stare]
    defend: [give ground, parry, duck behind cover]
    other: [call for help, douse the light, bar the way, grab the prize]
    approaches: [cold, frantic, gloating, measured, sly, savage, weary, showy, grim, eager]

# Rows, columns and saves are given by their number, from 1.
action-matrix:
  words:
    gold: gold
  actions: [Attack, Consider, Aid, Fiddle, Influence, Move]
  approaches: [Bold, Clever, Careful, Flash, Quick, Sneaky]
  attacks: [1]
  heals: [3]
  spells:
    - { name: Witchfire, cell: [1, 4], die: 6, text: A green flame leaps from the hand. }
    - { name: Mending word, cell: [3, 3], die: 6, text: Torn things remember being whole. }
    - { name: Second sight, cell: [2, 2], die: 6, text: What was here an hour ago is here again. }
    - { name: Glamour, cell: [5, 6], die: 6, text: They see whoever they hoped to see. }
    - { name: Hare's foot, cell: [6, 5], die: 6, text: The ground hurries by underneath. }
  # Each list runs from the largest die to the smallest. A cell is [action, approach].
  readyMade:
    knight:
      title: The Knight
      knack: First through the door, and the last to leave a friend.
      face: { emblem: visored-helm, colour: blue }
      actions: [1, 3, 6, 5, 2, 4]
      approaches: [1, 3, 4, 5, 2, 6]
      cells: [[1, 1], [3, 5], [5, 4], [6, 5], [2, 2], [4, 6]]
      saves: [1, 6, 2, 3, 4, 5]
      stars:
        - { action: 1, lore: An oath that makes the blade ring like a bell }
        - { action: 3, lore: Always there a moment before the blow lands }
        - { approach: 1, lore: Nobody has seen them take a step back }
      kit:
        - { kind: skill, name: Riding }
        - { kind: gear, name: Longsword, die: 8, text: Its third owner }
    burglar:
      title: The Burglar
      knack: Treats every lock as an invitation.
      face: { emblem: cloak-dagger, colour: teal }
      actions: [4, 2, 6, 1, 5, 3]
      approaches: [6, 2, 5, 3, 4, 1]
      cells: [[4, 6], [3, 1], [6, 5], [1, 6], [2, 2], [5, 4]]
      saves: [3, 4, 6, 5, 2, 1]
      stars:
        - { action: 4, lore: 'Raised by a clockmaker, and hears what a mechanism wants' }
        - { action: 6, lore: Knows the city by its roofs }
        - { approach: 6, lore: A face that witnesses forget }
      kit:
        - { kind: skill, name: Lockpicks }
        - { kind: gear, name: Smoke pellets, die: 8, uses: 3 }
    witch:
      title: The Witch
      knack: Has read about this, and brought something for it.
      face: { emblem: witch-face, colour: violet }
      actions: [2, 4, 3, 1, 5, 6]
      approaches: [2, 4, 3, 6, 1, 5]
      cells: [[1, 4], [3, 3], [6, 5], [5, 6], [2, 2], [4, 1]]
      saves: [2, 6, 4, 5, 3, 1]
      stars:
        - { action: 2, lore: Crows bring the news }
        - { approach: 2, lore: Remembers every page ever turned }
        - { approach: 4, lore: Candles lean towards them }
      kit:
        - { kind: skill, name: Herbs }
        - { kind: spell, name: Witchfire, cell: [1, 4], die: 6, text: A green flame leaps from the hand. }
    minstrel:
      title: The Minstrel
      knack: Talks their way in, and usually out again.
      face: { emblem: lyre, colour: gold }
      actions: [5, 6, 3, 2, 4, 1]
      approaches: [4, 5, 1, 2, 6, 3]
      cells: [[5, 6], [1, 5], [2, 2], [3, 1], [4, 3], [6, 4]]
      saves: [5, 6, 3, 2, 4, 1]
      stars:
        - { action: 5, lore: Knows the song that each stranger grew up with }
        - { approach: 4, lore: The light always finds them }
        - { approach: 5, lore: Has left many towns in a hurry }
      kit:
        - { kind: skill, name: Gossip }
        - { kind: gear, name: Lute, die: 6, text: Won at cards }
  bestiary:
    - title: People
      foes:
        - { name: Hired tough, toughness: 1, dice: [6] }
        - { name: Train guard, toughness: 3, dice: [6, 4] }
        - { name: Masked duellist, toughness: 3, dice: [10, 6] }
        - { name: The Margravine, toughness: 6, dice: [12, 8] }
    - title: Creatures
      foes:
        - { name: Thieving crows, toughness: 1, dice: [8] }
        - { name: Bloodhound, toughness: 1, dice: [8, 4] }
        - { name: Bridge troll, toughness: 6, dice: [10] }
    - title: Machines
      foes:
        - { name: Clockwork beetle, toughness: 1, dice: [4, 4] }
        - { name: Brass porter, toughness: 3, dice: [8] }
        - { name: The walking furnace, toughness: 12, dice: [12, 6] }
