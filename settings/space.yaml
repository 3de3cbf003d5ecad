# A setting for Riposte. The manual's page "Settings" explains each key.
# Patched ships, company stations, and whatever was out here first.
name: Space
look: space

# On the left is the rules' word, and on the right what the table says for it.
words:
  coin: credit
  coins: credits
  wound: injury
  wounds: injuries
  wounded: injured
  magic: code
  spell: program
  spells: programs
  cast: run
  craft: write
  crafting: writing
  spellcasting: running programs
  spellcrafting: writing programs

names:
  given: [Imre, Juno, Kasimir, Oyelaran, Tamsin, Dax, Mirai, Anselm, Zofia, Renko,
    Calla, Teodor, Nkechi, Yuri, Suvi, Bastian, Io, Priya, Lazlo, Wen]
  bynames: [Okonkwo, Voss, Two-Tanks, Halloran, Redshift, Tanaka-Reyes, Nine, Coldstart,
    Marchetti, Slingshot, Adeyemi, No-Signal, Lindqvist, Half-Life, Sarkis]
  gangs: [Boarder, Wrecker, Enforcer, Mutineer, Claim jumper]

gear:
  - { name: Vacuum suit, about: Six hours of air and somebody else's name tag. }
  - { name: Medkit, about: 'Foam, staples and a soothing recorded voice.' }
  - { name: Hand scanner, about: Sees heat and movement through one wall. }
  - { name: Cutting torch, about: Opens a hatch in a loud minute. }
  - { name: Mag boots, about: Any hull is a floor. }
  - { name: Hull patch, about: 'Slap it on, and count to five.' }
  - { name: Cloned key card, about: Works until its owner uses theirs. }
  - { name: Survey drone, about: 'Fist-sized, curious, easily lost.' }
  - { name: Tether, about: A hundred metres between you and forever. }
  - { name: Distress beacon, about: Everyone in the system will hear it. Everyone. }

contests:
  words:
    brawn: muscle
    agility: reflex
    wisdom: logic
    charm: presence
    health: vitals
    energy: power
    armour: shielding
    scholastic: fleet
    folk: bootleg
    brawn uses: Holding a hatch, heavy tools
    agility uses: Evading, initiative, sidearms
    wisdom uses: Rifles, fleet code, sensors
    charm uses: Support, taunts, bootleg code
    block label: Cover
    block story: Steps into the line of fire
    dodge label: Evade
    dodge story: Kicks off the bulkhead
    footing label: Mag-lock
    footing story: Locks their boots to the deck
    foresee label: Predict
    foresee story: Has already plotted that move
    shove label: Slam
    shove story: Slams them into the wall
    support story: Calls the angles over the comm
    taunt story: Jeers on an open channel
    withdraw story: Makes for the airlock
    outrun label: Full burn
    outrun story: Opens the throttle all the way
    shortcut label: Plot a course
    shortcut story: Plots a tighter course
    sneak story: Slips between the sensor sweeps
    search label: Scan
    search story: Sweeps every band
    force story: Levers the panel off
    challenge story: Demands a clearance code
  weapons:
    ram: { name: Breaching ram, attributes: [brawn], die: 4, damage: 6 }
    cutter: { name: Plasma cutter, attributes: [brawn], die: 6, damage: 4 }
    blaster: { name: Blaster, attributes: [agility], die: 8, damage: 3 }
    stunner: { name: Stunner, attributes: [agility], die: 10, damage: 2 }
    railgun: { name: Railgun, attributes: [wisdom], die: 4, damage: 5 }
    laser: { name: Laser rifle, attributes: [wisdom], die: 6, damage: 4 }
    carbine: { name: Pulse carbine, attributes: [wisdom], die: 8, damage: 3 }
    hands: { name: Bare hands, attributes: [brawn, agility], die: 6, damage: 1 }
  spells:
    overload: { name: Overload, school: scholastic, effect: harm, text: Blows the nearest conduit }
    lockout: { name: Lockout, school: scholastic, effect: bind, text: Freezes the joints of their suit }
    loopback: { name: Loopback, school: scholastic, effect: reflect, text: Swaps the target lock for its sender }
    deflector: { name: Deflector, school: scholastic, effect: ward, text: Throws up a humming field }
    nanites: { name: Nanite patch, school: folk, effect: mend, text: Talks the nanites into overtime }
    static: { name: Static, school: folk, effect: drain, text: Floods their helmet with noise }
    siphon: { name: Siphon, school: folk, effect: leech, text: Taps their life support }
    adverts: { name: Advert storm, school: folk, effect: bind, text: Buries their visor in adverts }
  # Each spends 15 points, which is about what the dice give.
  readyMade:
    pilot:
      title: The Pilot
      knack: Fast hands, and a worse idea already under way.
      face: { emblem: plane-pilot, colour: teal }
      attributes: { brawn: 3, agility: 5, wisdom: 3, charm: 4 }
      weapons: [blaster, stunner]
      armour: 2
    marine:
      title: The Marine
      knack: Fills the corridor, and holds it.
      face: { emblem: astronaut-helmet, colour: blue }
      attributes: { brawn: 5, agility: 3, wisdom: 4, charm: 3 }
      weapons: [cutter]
      armour: 6
    android:
      title: The Android
      knack: Has run the numbers. Is sorry about them.
      face: { emblem: cyborg-face, colour: green }
      attributes: { brawn: 3, agility: 4, wisdom: 6, charm: 1 }
      weapons: [laser, stunner]
      armour: 2
    fixer:
      title: The Fixer
      knack: Owed a favour on every dock in the system.
      face: { emblem: sunglasses, colour: violet }
      attributes: { brawn: 1, agility: 4, wisdom: 3, charm: 6 }
      weapons: [stunner]
      spells: [nanites, static, adverts]
      armour: 0
    salvager:
      title: The Salvager
      knack: Has never met a door, only scrap.
      face: { emblem: space-suit, colour: gold }
      attributes: { brawn: 6, agility: 2, wisdom: 2, charm: 4 }
      weapons: [ram]
      armour: 4
    engineer:
      title: The Engineer
      knack: Knows which warning lights are lying.
      face: { emblem: steampunk-goggles, colour: sky }
      attributes: { brawn: 2, agility: 4, wisdom: 5, charm: 4 }
      weapons: [railgun]
      spells: [overload, loopback, nanites]
      armour: 0
  # An adventure's foe is armed like a kin that suits a word in their name, or else one that suits anyone.
  bestiary:
    - title: Belt wreckers
      suits: [anyone]
      minion: { name: Hull rat, emblem: gas-mask, weapon: stunner, temperament: reckless }
      regular: { name: Spotter, emblem: cyber-eye, weapon: carbine, temperament: cautious }
      elite: { name: Rail gunner, emblem: space-suit, weapon: railgun, armour: 2, temperament: cunning }
      boss: { name: Wrecker captain, emblem: eyepatch, weapon: blaster, armour: 2, temperament: cunning }
    - title: Company security
      suits: [anyone]
      minion: { name: Contractor, emblem: full-motorcycle-helmet, weapon: stunner, temperament: cautious }
      regular: { name: Trooper, emblem: robot-helmet, weapon: cutter, armour: 2, temperament: cautious }
      elite: { name: Breacher, emblem: battle-mech, weapon: ram, armour: 2, temperament: reckless }
      boss: { name: Asset recovery chief, emblem: cyborg-face, weapon: cutter, armour: 4, temperament: cunning }
    - title: A station that has stopped taking orders
      suits: [drone, robot, bot, mech, turret, ai, machine, loader]
      minion: { name: Service drone, emblem: delivery-drone, weapon: stunner, temperament: reckless }
      regular: { name: Welding bot, emblem: tracked-robot, weapon: cutter, temperament: reckless }
      elite:
        name: Sentry turret
        emblem: laser-turret
        weapon: &beam { name: Tracking beam, attributes: [wisdom], die: 8, damage: 3 }
        temperament: cunning
      boss: { name: The Caretaker, emblem: artificial-intelligence, weapon: *beam, armour: 2, temperament: cunning, fanatic: true }
    - title: Something in the ducts
      suits: [alien, creature, beast, brood, larva, hatchling, swarm, crawler]
      minion:
        name: Hatchling
        emblem: alien-egg
        weapon: &barbs { name: Barbs, attributes: [agility], die: 8, damage: 2 }
        temperament: cautious
      regular: { name: Duct crawler, emblem: alien-bug, weapon: *barbs, temperament: cunning }
      elite:
        name: Hull borer
        emblem: worm-mouth
        weapon: &mandibles { name: Mandibles, attributes: [brawn], die: 6, damage: 4 }
        temperament: reckless
      boss: { name: Brood mother, emblem: alien-skull, weapon: *mandibles, armour: 2, temperament: cunning }
    - title: The crew that heard the signal
      minion: { name: Sleepwalker, emblem: hazmat-suit, weapon: stunner, temperament: reckless }
      regular: { name: Empty suit, emblem: astronaut-helmet, weapon: cutter, armour: 2, temperament: reckless, fanatic: true }
      elite:
        name: The Listener
        emblem: eyestalk
        weapon: { name: The signal, attributes: [charm], die: 6, damage: 4 }
        temperament: cautious
      boss: { name: What was the captain, emblem: brain-tentacle, weapon: ram, armour: 4, temperament: cunning, fanatic: true }

twin-dice:
  words:
    engage: operate
    consort: parley
    finesse: manoeuvre
    exert: force
    sharp: alert
    forceful: headlong
    bold: daring
    calm: cool
    clever: technical
    charming: persuasive
    agile: nimble
    strong: heavy-duty
    perceptive: watchful
    fiery: hot-headed
    disciplined: drilled
    level-headed: unshakeable
    insane: adrift
    madness: breakdown
    engage uses: consoles, repairs and scans
    consort uses: hails, deals and cover stories
    finesse uses: flying, shooting and zero gravity
    exert uses: hatches, cargo and brawls
  readyMade:
    marine:
      title: The Marine
      knack: Fills the corridor, and holds it.
      face: { emblem: astronaut-helmet, colour: blue }
      dice: { action: 12, approach: 12 }
    pilot:
      title: The Pilot
      knack: Sees the gap before it opens.
      face: { emblem: plane-pilot, colour: teal }
      dice: { action: 10, approach: 6 }
    fixer:
      title: The Fixer
      knack: Owed a favour on every dock in the system.
      face: { emblem: sunglasses, colour: violet }
      dice: { action: 8, approach: 8 }
    engineer:
      title: The Engineer
      knack: Knows which warning lights are lying.
      face: { emblem: steampunk-goggles, colour: sky }
      dice: { action: 6, approach: 10 }
  # A row is the faces on which it succeeds. An action wounds, unless it says stress, defend or other.
  bestiary:
    - title: Hired hands
      foes:
        - name: Dock heavy
          emblem: gas-mask
          harmLimit: 1
          dice: { action: 6, approach: 6 }
          actions: { swing a wrench: 4-6, yank an air hose: 5-6, point at the airlock: 4-6 stress }
          approaches: { heavy-footed: 6, sour: 5-6 }
        - name: Data thief
          emblem: hoodie
          harmLimit: 1
          dice: { action: 8, approach: 6 }
          actions: { jab a stunner: 6-8, clone a pass: 4-8 other, drop down a shaft: 4-8 defend }
          approaches: { twitchy: 6, slick: 4-6 }
        - name: Trooper
          emblem: robot-helmet
          harmLimit: 1
          dice: { action: 8, approach: 8 }
          actions: { fire a burst: 5-8, raise a deflector: 4-8 defend, call it in: 5-8 other }
          approaches: { by the book: 6-8, end of shift: 8 }
        - name: Sleepwalker
          emblem: hazmat-suit
          harmLimit: 1
          dice: { action: 6, approach: 10 }
          actions: { claw at a visor: 4-6, hum the signal: 3-6 stress }
          approaches: { rapt: 7-10, half awake: 9-10 }
    - title: Life forms
      foes:
        - name: Duct crawler
          emblem: alien-bug
          harmLimit: 2
          dice: { action: 8, approach: 6 }
          actions: { sting: 4-8, drag into a vent: 6-8, click in the walls: 5-8 stress }
          approaches: { stalking: 4-6, ravenous: 5-6 }
        - name: Brood mother
          emblem: alien-skull
          harmLimit: 5
          dice: { action: 12, approach: 10 }
          actions: { impale: 5-12, spit acid: 8-12, unfold to full height: 4-10 stress }
          approaches: { protective: 5-10, cramped: 8-10 }
        - name: Wire mites
          emblem: ant
          harmLimit: 3
          dice: { action: 6, approach: 6 }
          actions: { chew a seal: 4-6, get inside a helmet: 3-6 stress, scatter: 2-6 defend }
          approaches: { teeming: 5-6, light-shy: 6 }
    - title: Machines
      foes:
        - name: Sentry turret
          emblem: laser-turret
          harmLimit: 2
          dice: { action: 8, approach: 6 }
          actions: { rake the corridor: 4-8, recalibrate: 1-8 other }
          approaches: { locked on: 3-6, glitching: 6 }
        - name: The Caretaker
          emblem: artificial-intelligence
          harmLimit: 4
          dice: { action: 10, approach: 12 }
          actions: { read out your file: 5-10 stress, play a call from home: 7-10 stress }
          approaches: { courteous: 8-12, disappointed: 10-12 }
    - title: Surroundings
      foes:
        - name: Reactor leak
          emblem: radioactive
          role: hazard
          dice: { action: 10, approach: 8 }
          actions: { vent plasma: 8-10, set the counters ticking: 5-10 stress, seal a section: 4-10 other }
          approaches: { simmering: 8, critical: 5-8 }
        - name: Hull breach
          emblem: vortex
          role: hazard
          dice: { action: 12, approach: 12 }
          actions: { drag towards the dark: 8-12, tear a tool away: 5-12 other, thin the air: 7-12 stress }
          approaches: { whistling: 11-12, howling: 7-12 }
        - name: Debris field
          emblem: asteroid
          role: hazard
          dice: { action: 8, approach: 6 }
          actions: { punch through: 6-8, blind the sensors: 3-8 other }
          approaches: { sudden: 4-6, tumbling: 6 }
  # The rows of a foe who is made on the fly.
  moves:
    wound: [fire a burst, snap off a shot, hurl a canister, crack a visor, shoot out a conduit, grapple, ram, aim for the air tank]
    stress: [read out your bounty, count down, describe vacuum, jam your comm, stare through a dark visor]
    defend: [fall back, raise a deflector, duck behind cargo]
    other: [call for backup, kill the lights, seal a hatch, cut the gravity]
    approaches: [cold, wired, smug, methodical, slick, vicious, sleepless, flashy, grim, trigger-happy]

# Rows, columns and saves are given by their number, from 1.
action-matrix:
  words:
    gold: nova
    physical resistance: Endurance
    mental resistance: Composure
    awareness: Vigilance
    savoir-faire: Protocol
  actions: [Fight, Analyse, Patch, Rig, Command, Pilot]
  approaches: [Daring, Logical, Steady, Flashy, Fast, Silent]
  attacks: [1]
  heals: [3]
  spells:
    - { name: Overload, cell: [1, 4], die: 6, text: The nearest conduit blows out. }
    - { name: Nanite patch, cell: [3, 3], die: 6, text: A grey shimmer closes the cut. }
    - { name: Deep scan, cell: [2, 2], die: 6, text: The walls turn to glass on the visor. }
    - { name: False flag, cell: [5, 6], die: 6, text: Every screen agrees that you outrank them. }
    - { name: Slingshot, cell: [6, 5], die: 6, text: The thrusters fire a moment before you ask. }
  # Each list runs from the largest die to the smallest. A cell is [action, approach].
  readyMade:
    marine:
      title: The Marine
      knack: First through the airlock, and the last one back.
      face: { emblem: astronaut-helmet, colour: blue }
      actions: [1, 3, 6, 5, 2, 4]
      approaches: [1, 3, 4, 5, 2, 6]
      cells: [[1, 1], [3, 5], [5, 4], [6, 5], [2, 2], [4, 6]]
      saves: [1, 6, 2, 3, 4, 5]
      stars:
        - { action: 1, lore: 'Eleven boardings, and remembers every corridor' }
        - { action: 3, lore: Has never left anyone outside }
        - { approach: 1, lore: Was declared dead once and found it freeing }
      kit:
        - { kind: skill, name: Zero gravity }
        - { kind: gear, name: Pulse carbine, die: 8, text: Reported lost by the fleet }
    salvager:
      title: The Salvager
      knack: Gets into dead ships, and some live ones.
      face: { emblem: space-suit, colour: teal }
      actions: [4, 2, 6, 1, 5, 3]
      approaches: [6, 2, 5, 3, 4, 1]
      cells: [[4, 6], [3, 1], [6, 5], [1, 6], [2, 2], [5, 4]]
      saves: [3, 4, 6, 5, 2, 1]
      stars:
        - { action: 4, lore: Born in an engine room and sleeps badly anywhere quiet }
        - { action: 6, lore: Knows every station by its ducts }
        - { approach: 6, lore: Is in no database at all }
      kit:
        - { kind: skill, name: Airlocks }
        - { kind: gear, name: Shaped charges, die: 8, uses: 3 }
    android:
      title: The Android
      knack: Has run the numbers. Is sorry about them.
      face: { emblem: cyborg-face, colour: violet }
      actions: [2, 4, 3, 1, 5, 6]
      approaches: [2, 4, 3, 6, 1, 5]
      cells: [[1, 4], [3, 3], [6, 5], [5, 6], [2, 2], [4, 1]]
      saves: [2, 6, 4, 5, 3, 1]
      stars:
        - { action: 2, lore: Ships tell them things }
        - { approach: 2, lore: 'Forgets nothing, apart from one missing year' }
        - { approach: 4, lore: Lights flicker when they are pleased }
      kit:
        - { kind: skill, name: Xenobiology }
        - { kind: spell, name: Overload, cell: [1, 4], die: 6, text: The nearest conduit blows out. }
    captain:
      title: The Captain
      knack: Owns a third of the ship and all of its debts.
      face: { emblem: captain-hat-profile, colour: gold }
      actions: [5, 6, 3, 2, 4, 1]
      approaches: [4, 5, 1, 2, 6, 3]
      cells: [[5, 6], [1, 5], [2, 2], [3, 1], [4, 3], [6, 4]]
      saves: [5, 6, 3, 2, 4, 1]
      stars:
        - { action: 5, lore: Once talked a blockade into giving directions }
        - { approach: 4, lore: Has a docking manoeuvre named after them }
        - { approach: 5, lore: Always leaves the engines warm }
      kit:
        - { kind: skill, name: Customs law }
        - { kind: gear, name: Blaster, die: 6, text: Came with the chair }
  bestiary:
    - title: People
      foes:
        - { name: Dock heavy, emblem: gas-mask, toughness: 1, dice: [6] }
        - { name: Trooper, emblem: robot-helmet, toughness: 3, dice: [6, 4] }
        - { name: Bounty hunter, emblem: full-motorcycle-helmet, toughness: 3, dice: [10, 6] }
        - { name: The Director, emblem: tie, toughness: 6, dice: [12, 8] }
    - title: Life forms
      foes:
        - { name: Wire mites, emblem: ant, toughness: 1, dice: [8] }
        - { name: Duct crawler, emblem: alien-bug, toughness: 1, dice: [8, 4] }
        - { name: Brood mother, emblem: alien-skull, toughness: 6, dice: [10] }
    - title: Machines
      foes:
        - { name: Service drone, emblem: delivery-drone, toughness: 1, dice: [4, 4] }
        - { name: Cargo loader, emblem: tracked-robot, toughness: 3, dice: [8] }
        - { name: Siege walker, emblem: battle-mech, toughness: 12, dice: [12, 6] }
