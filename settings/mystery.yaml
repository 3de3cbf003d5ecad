# A setting for Riposte. The manual's page "Settings" explains each key.
# A wet city of trams and telephones, where everybody was somewhere else at the time.
name: City mystery
look: mystery

# On the left is the rules' word, and on the right what the table says for it.
words:
  coin: pound
  coins: pounds
  magic: know-how
  spell: trick
  spells: tricks
  cast: pull
  craft: devise
  crafting: devising
  spellcasting: pulling tricks
  spellcrafting: devising tricks

names:
  given: [Vera, Lionel, Dolly, Ambrose, Edith, Sal, Mabel, Conrad, Ida, Rex,
    Nora, Percy, Zelda, Otto, Hattie, Desmond, Lotte, Cyril, Ines, Monty]
  bynames: [Malone, the Dentist, Pruitt, Two-Coats, Castellane, the Clerk, Finch, Sundays,
    Kowalczyk, the Nephew, Ashby, No-Change, Delacroix, the Whistler, Rudd]
  gangs: [Heavy, Bouncer, Debt collector, Bookie's runner, Hired gun]

gear:
  - { name: Notebook, about: 'Half shorthand, half rain.' }
  - { name: Electric torch, about: Works if you hit it. }
  - { name: Skeleton keys, about: Hard to explain to a constable. }
  - { name: Camera, about: Eight exposures and a very bright flash. }
  - { name: Magnifying glass, about: People confess just to see it put away. }
  - { name: Press card, about: From a paper that closed last spring. }
  - { name: Handcuffs, about: The key is in your other coat. }
  - { name: First-aid tin, about: 'Iodine, lint and a boiled sweet.' }
  - { name: Hip flask, about: 'For witnesses, mostly.' }
  - { name: Railway timetable, about: Has broken more alibis than the police. }

contests:
  words:
    brawn: grit
    agility: speed
    wisdom: wits
    charm: patter
    energy: nerve
    armour: padding
    scholastic: detective
    folk: street
    brawn uses: Doors, brawls, blunt objects
    agility uses: Ducking, initiative, razors
    wisdom uses: Firearms, deduction, noticing
    charm uses: Support, taunts, street tricks
    block label: Step in
    block story: Steps into the doorway
    dodge label: Duck
    dodge story: Ducks, and loses a hat
    footing story: Catches hold of the railing
    foresee label: Spot the tell
    foresee story: Saw that hand move to the pocket
    shove story: Puts a shoulder into them
    taunt label: Needle
    taunt story: Makes a remark about their tailor
    withdraw story: Makes for the fire escape
    propose label: Offer a deal
    propose story: Offers a way out of this
    argue label: Present proof
    argue story: Lays the photographs on the table
    object story: Finds the hole in the alibi
    intimidate label: Lean on
    intimidate story: Closes the door, slowly
    shortcut story: Cuts through a hotel kitchen
    sneak story: Keeps out of the lamplight
    search story: Goes over it inch by inch
    challenge story: Asks what their business is
  weapons:
    axe: { name: Fire axe, attributes: [brawn], die: 4, damage: 6 }
    pipe: { name: Lead pipe, attributes: [brawn], die: 6, damage: 4 }
    cane: { name: Weighted cane, attributes: [agility], die: 8, damage: 3 }
    razor: { name: Razor, attributes: [agility], die: 10, damage: 2 }
    shotgun: { name: Shotgun, attributes: [wisdom], die: 4, damage: 5 }
    revolver: { name: Revolver, attributes: [wisdom], die: 6, damage: 4 }
    pistol: { name: Pocket pistol, attributes: [wisdom], die: 8, damage: 3 }
    hands: { name: Fists, attributes: [brawn, agility], die: 6, damage: 1 }
  spells:
    weakspot: { name: Weak spot, school: scholastic, effect: harm, text: Notes the old limp and kicks it }
    cuffs: { name: Quick cuffs, school: scholastic, effect: bind, text: Snaps a cuff on wrist and railing }
    jujitsu: { name: Ju-jitsu, school: scholastic, effect: reflect, text: Lets their own weight do the work }
    foresight: { name: Precautions, school: scholastic, effect: ward, text: Saw to this an hour ago }
    brandy: { name: Nip of brandy, school: folk, effect: mend, text: Passes the flask and a kind word }
    dirt: { name: The dirt, school: folk, effect: drain, text: Mentions a certain address }
    sucker: { name: Sucker punch, school: folk, effect: leech, text: Asks for a light and feels much better }
    yarn: { name: Long story, school: folk, effect: bind, text: Starts a story with no way out of it }
  # Each spends 15 points, which is about what the dice give.
  readyMade:
    burglar:
      title: The Cat Burglar
      knack: Retired, and only here to advise.
      face: { emblem: domino-mask, colour: teal }
      attributes: { brawn: 3, agility: 5, wisdom: 3, charm: 4 }
      weapons: [cane, razor]
      armour: 2
    sergeant:
      title: The Sergeant
      knack: Twenty years on the beat, and has not run once.
      face: { emblem: custodian-helmet, colour: blue }
      attributes: { brawn: 5, agility: 3, wisdom: 4, charm: 3 }
      weapons: [pipe]
      armour: 6
    eye:
      title: The Private Eye
      knack: Misses nothing, and is asked to few parties.
      face: { emblem: fedora, colour: green }
      attributes: { brawn: 3, agility: 4, wisdom: 6, charm: 1 }
      weapons: [revolver, razor]
      armour: 2
    reporter:
      title: The Reporter
      knack: Has just one more question.
      face: { emblem: photo-camera, colour: violet }
      attributes: { brawn: 1, agility: 4, wisdom: 3, charm: 6 }
      weapons: [razor]
      spells: [brandy, dirt, yarn]
      armour: 0
    fighter:
      title: The Prizefighter
      knack: Was paid to fall in the sixth, and forgot.
      face: { emblem: boxing-glove, colour: gold }
      attributes: { brawn: 6, agility: 2, wisdom: 2, charm: 4 }
      weapons: [axe]
      armour: 4
    surgeon:
      title: The Police Surgeon
      knack: Prefers patients who keep still.
      face: { emblem: doctor-face, colour: sky }
      attributes: { brawn: 2, agility: 4, wisdom: 5, charm: 4 }
      weapons: [shotgun]
      spells: [weakspot, jujitsu, brandy]
      armour: 0
  # An adventure's foe is armed like a kin that suits a word in their name, or else one that suits anyone.
  bestiary:
    - title: The Canal Street mob
      suits: [anyone]
      minion: { name: Runner, emblem: bandana, weapon: razor, temperament: reckless }
      regular: { name: Getaway driver, emblem: city-car, weapon: pistol, temperament: cautious }
      elite: { name: Trigger man, emblem: spy, weapon: shotgun, armour: 2, temperament: cunning }
      boss: { name: Mob boss, emblem: fedora, weapon: cane, armour: 2, temperament: cunning }
    - title: The night shift, bought and paid for
      suits: [anyone]
      minion: { name: Informer, emblem: sunglasses, weapon: razor, temperament: cautious }
      regular: { name: Bent constable, emblem: custodian-helmet, weapon: pipe, armour: 2, temperament: cautious }
      elite: { name: Door-breaker, emblem: brute, weapon: axe, armour: 2, temperament: reckless }
      boss: { name: Superintendent, emblem: police-officer-head, weapon: pipe, armour: 4, temperament: cunning }
    - title: A very private clinic
      minion: { name: Night porter, emblem: old-lantern, weapon: razor, temperament: reckless }
      regular: { name: Orderly, emblem: nurse-male, weapon: pipe, temperament: reckless }
      elite:
        name: Matron
        emblem: nurse-female
        weapon: &needle { name: A needle, attributes: [wisdom], die: 8, damage: 3 }
        temperament: cunning
      boss: { name: The Specialist, emblem: mad-scientist, weapon: *needle, armour: 2, temperament: cunning }
    - title: The scrapyard dogs
      suits: [dog, hound, mastiff, lurcher, rat, beast]
      minion:
        name: Stray
        emblem: basset-hound-head
        weapon: &teeth { name: Teeth, attributes: [agility], die: 8, damage: 2 }
        temperament: cautious
      regular: { name: Lurcher, emblem: hound, weapon: *teeth, temperament: cunning }
      elite:
        name: Mastiff
        emblem: hound
        weapon: &jaws { name: Jaws, attributes: [brawn], die: 6, damage: 4 }
        temperament: reckless
      boss: { name: Duchess, emblem: wolf-head, weapon: *jaws, armour: 2, temperament: cunning }
    - title: The Thursday Club
      minion: { name: Footman, emblem: tie, weapon: razor, temperament: reckless }
      regular: { name: Masked member, emblem: domino-mask, weapon: pipe, armour: 2, temperament: reckless, fanatic: true }
      elite:
        name: Mesmerist
        emblem: all-seeing-eye
        weapon: { name: A soft voice, attributes: [charm], die: 6, damage: 4 }
        temperament: cautious
      boss: { name: The Chairman, emblem: top-hat, weapon: axe, armour: 4, temperament: cunning, fanatic: true }

twin-dice:
  words:
    engage: examine
    consort: question
    finesse: slip
    exert: strong-arm
    sharp: keen
    forceful: blunt
    bold: brazen
    calm: deadpan
    clever: bookish
    charming: smooth
    agile: light-footed
    strong: burly
    perceptive: nosy
    fiery: short-fused
    disciplined: dogged
    level-headed: hard-boiled
    stress: strain
    stressed: strained
    insane: mad
    engage uses: clues, ledgers and locks
    consort uses: interviews, flattery and lies
    finesse uses: tailing, palming and a quick draw
    exert uses: doors, collars and fists
  readyMade:
    sergeant:
      title: The Sergeant
      knack: Twenty years on the beat, and has not run once.
      face: { emblem: custodian-helmet, colour: blue }
      dice: { action: 12, approach: 12 }
    burglar:
      title: The Cat Burglar
      knack: Retired, and only here to advise.
      face: { emblem: domino-mask, colour: teal }
      dice: { action: 10, approach: 6 }
    reporter:
      title: The Reporter
      knack: Has just one more question.
      face: { emblem: photo-camera, colour: violet }
      dice: { action: 8, approach: 8 }
    detective:
      title: The Detective
      knack: Noticed the mud on your left shoe.
      face: { emblem: sherlock-holmes, colour: green }
      dice: { action: 6, approach: 10 }
  # A row is the faces on which it succeeds. An action wounds, unless it says stress, defend or other.
  bestiary:
    - title: The underworld
      foes:
        - name: Heavy
          emblem: brute
          harmLimit: 1
          dice: { action: 6, approach: 6 }
          actions: { swing a cosh: 4-6, twist an arm: 5-6, ask after your family: 4-6 stress }
          approaches: { slow: 6, nasty: 5-6 }
        - name: Pickpocket
          emblem: robber-mask
          harmLimit: 1
          dice: { action: 8, approach: 6 }
          actions: { flick a razor: 6-8, lift the evidence: 4-8 other, hop on a tram: 4-8 defend }
          approaches: { jumpy: 6, cheeky: 4-6 }
        - name: Bent constable
          emblem: custodian-helmet
          harmLimit: 1
          dice: { action: 8, approach: 8 }
          actions: { use the truncheon: 5-8, hide behind the badge: 4-8 defend, blow a whistle: 5-8 other }
          approaches: { official: 6-8, footsore: 8 }
        - name: Blackmailer
          emblem: spy
          harmLimit: 1
          dice: { action: 6, approach: 10 }
          actions: { jab a hatpin: 4-6, quote your letters: 3-6 stress }
          approaches: { silky: 7-10, cornered: 9-10 }
    - title: Worse company
      foes:
        - name: Yard dog
          emblem: hound
          harmLimit: 2
          dice: { action: 8, approach: 6 }
          actions: { bite: 4-8, take a trouser leg: 6-8, bay: 5-8 stress }
          approaches: { prowling: 4-6, unfed: 5-6 }
        - name: The Strangler
          emblem: balaclava
          harmLimit: 5
          dice: { action: 12, approach: 10 }
          actions: { take by the throat: 5-12, throw downstairs: 8-12, whistle in the fog: 4-10 stress }
          approaches: { unhurried: 5-10, clumsy: 8-10 }
        - name: Angry crowd
          emblem: person
          harmLimit: 3
          dice: { action: 6, approach: 6 }
          actions: { throw bottles: 4-6, shout your name: 3-6 stress, melt away: 2-6 defend }
          approaches: { ugly: 5-6, uncertain: 6 }
    - title: Objects
      foes:
        - name: Black saloon car
          emblem: city-car
          harmLimit: 2
          dice: { action: 8, approach: 6 }
          actions: { mount the pavement: 4-8, circle the block: 1-8 other }
          approaches: { lights off: 3-6, skidding: 6 }
        - name: The midnight caller
          emblem: ringing-alarm
          harmLimit: 4
          dice: { action: 10, approach: 12 }
          actions: { describe your room: 5-10 stress, ring again: 7-10 stress }
          approaches: { polite: 8-12, breathless: 10-12 }
    - title: Surroundings
      foes:
        - name: Warehouse fire
          emblem: flame
          role: hazard
          dice: { action: 10, approach: 8 }
          actions: { drop a girder: 8-10, fill the stairs with smoke: 5-10 stress, burn the files: 4-10 other }
          approaches: { smouldering: 8, roaring: 5-8 }
        - name: Storm drain
          emblem: big-wave
          role: hazard
          dice: { action: 12, approach: 12 }
          actions: { dash against a grating: 8-12, wash a clue away: 5-12 other, rise another inch: 7-12 stress }
          approaches: { gurgling: 11-12, in spate: 7-12 }
        - name: Night express
          emblem: steam-locomotive
          role: hazard
          dice: { action: 8, approach: 6 }
          actions: { come out of the tunnel: 6-8, hide it all in steam: 3-8 other }
          approaches: { early: 4-6, braking: 6 }
  # The rows of a foe who is made on the fly.
  moves:
    wound: [throw a punch, swing a cosh, break a chair, stamp on a foot, fire from the pocket, throttle, butt, flick a razor]
    stress: [mention your address, laugh quietly, name a friend in high places, show a photograph, light a cigarette]
    defend: [back away, tip a table over, duck into a doorway]
    other: [whistle for the others, shoot out the lamp, lock the door, pocket the evidence]
    approaches: [cold, sweating, smug, businesslike, shifty, brutal, tired, dapper, sullen, keen to please]

# Rows, columns and saves are given by their number, from 1.
action-matrix:
  words:
    gold: ace
    physical resistance: Stamina
    mental resistance: Nerve
    awareness: Instinct
  actions: [Scuffle, Deduce, Tend, Tamper, Question, Tail]
  approaches: [Brazen, Shrewd, Patient, Suave, Quick, Discreet]
  attacks: [1]
  heals: [3]
  spells:
    - { name: Ju-jitsu, cell: [1, 4], die: 6, text: Their own weight does the work. }
    - { name: Field dressing, cell: [3, 3], die: 6, text: A necktie and a steady hand. }
    - { name: Cold reading, cell: [2, 2], die: 6, text: Their cuffs tell the whole story. }
    - { name: One more thing, cell: [5, 6], die: 6, text: The real question is asked from the door. }
    - { name: Follow that cab, cell: [6, 5], die: 6, text: There is always another one at the kerb. }
  # Each list runs from the largest die to the smallest. A cell is [action, approach].
  readyMade:
    sergeant:
      title: The Sergeant
      knack: Twenty years on the beat, and has not run once.
      face: { emblem: custodian-helmet, colour: blue }
      actions: [1, 3, 6, 5, 2, 4]
      approaches: [1, 3, 4, 5, 2, 6]
      cells: [[1, 1], [3, 5], [5, 4], [6, 5], [2, 2], [4, 6]]
      saves: [1, 6, 2, 3, 4, 5]
      stars:
        - { action: 1, lore: Division boxing champion three years running }
        - { action: 3, lore: Has delivered two babies and a horse }
        - { approach: 1, lore: Once arrested the mayor }
      kit:
        - { kind: skill, name: The back streets }
        - { kind: gear, name: Truncheon, die: 8, text: Older than the station }
    burglar:
      title: The Cat Burglar
      knack: Retired, and only here to advise.
      face: { emblem: domino-mask, colour: teal }
      actions: [4, 2, 6, 1, 5, 3]
      approaches: [6, 2, 5, 3, 4, 1]
      cells: [[4, 6], [3, 1], [6, 5], [1, 6], [2, 2], [5, 4]]
      saves: [3, 4, 6, 5, 2, 1]
      stars:
        - { action: 4, lore: Was apprenticed to the firm that makes the safes }
        - { action: 6, lore: Knows which drainpipes will bear weight }
        - { approach: 6, lore: 'Has five names, and a pension under two' }
      kit:
        - { kind: skill, name: Safes }
        - { kind: gear, name: Flash powder, die: 8, uses: 3 }
    detective:
      title: The Detective
      knack: Noticed the mud on your left shoe.
      face: { emblem: sherlock-holmes, colour: violet }
      actions: [2, 4, 3, 1, 5, 6]
      approaches: [2, 4, 3, 6, 1, 5]
      cells: [[1, 4], [3, 3], [6, 5], [5, 6], [2, 2], [4, 1]]
      saves: [2, 6, 4, 5, 3, 1]
      stars:
        - { action: 2, lore: The newsboys report in every evening }
        - { approach: 2, lore: Keeps a card on everyone they have ever met }
        - { approach: 4, lore: Cannot resist a drawing room full of suspects }
      kit:
        - { kind: skill, name: Poisons }
        - { kind: spell, name: Ju-jitsu, cell: [1, 4], die: 6, text: Their own weight does the work. }
    reporter:
      title: The Reporter
      knack: Has just one more question.
      face: { emblem: photo-camera, colour: gold }
      actions: [5, 6, 3, 2, 4, 1]
      approaches: [4, 5, 1, 2, 6, 3]
      cells: [[5, 6], [1, 5], [2, 2], [3, 1], [4, 3], [6, 4]]
      saves: [5, 6, 3, 2, 4, 1]
      stars:
        - { action: 5, lore: People tell them things and wonder why afterwards }
        - { approach: 4, lore: On first-name terms with every head waiter }
        - { approach: 5, lore: Has beaten the ambulance to it twice }
      kit:
        - { kind: skill, name: Society gossip }
        - { kind: gear, name: Camera, die: 6, text: The paper wants it back }
  bestiary:
    - title: The underworld
      foes:
        - { name: Heavy, emblem: brute, toughness: 1, dice: [6] }
        - { name: Pickpocket, emblem: robber-mask, toughness: 1, dice: [8] }
        - { name: Trigger man, emblem: spy, toughness: 3, dice: [10, 6] }
        - { name: The Strangler, emblem: balaclava, toughness: 6, dice: [10] }
    - title: The respectable
      foes:
        - { name: Footman, emblem: tie, toughness: 1, dice: [4, 4] }
        - { name: Bent constable, emblem: custodian-helmet, toughness: 3, dice: [6, 4] }
        - { name: The Chairman, emblem: top-hat, toughness: 6, dice: [12, 8] }
    - title: In the street
      foes:
        - { name: Yard dog, emblem: hound, toughness: 1, dice: [8, 4] }
        - { name: Black saloon car, emblem: city-car, toughness: 3, dice: [8] }
        - { name: The whole mob, emblem: fedora, toughness: 12, dice: [12, 6] }
