// The drawings from game-icons.net that Riposte ships. Each line is a drawing's name, and then the
// words that find it and that suit it to a name. The first drawing with a word is the one that it gives.

const SHELVES = {
  Adventurers: `
    swordwoman duellist duelist fighter warrior heroine champion
    swordman swordsman hero mercenary sellsword
    fencer bravo musketeer swashbuckler
    visored-helm knight paladin sir dame
    barbute guard sentry sentinel watch watchman guardsman warden
    closed-barbute bulwark defender bodyguard
    black-knight-helm blackguard turncoat
    crested-helmet marshal general commander
    centurion-helmet centurion legionary legionnaire
    spartan-helmet hoplite gladiator
    samurai-helmet samurai ronin
    light-helm soldier deserter recruit squire
    pikeman spearman militia
    mounted-knight rider cavalry horseman
    viking-head viking northman breaker
    barbarian berserker raider reaver
    dwarf-face dwarf
    woman-elf-face elf
    elf-helmet
    bowman
    archer hunter ranger marksman
    robin-hood-hat poacher outlaw forester scout
    cowled novice acolyte wanderer stranger traveller traveler
    hood rogue
    hooded-figure pilgrim hermit follower
    hooded-assassin assassin killer
    cloak-dagger cutpurse thief burglar pickpocket
    ninja-head ninja
    wizard-face wizard mage sorcerer magician
    witch-face witch hag sorceress crone
    pointy-hat apprentice
    warlock-hood warlock necromancer cultist zealot fanatic
    monk-face monk friar brother abbot
    nun-face nun abbess sister priestess
    sun-priest priest cleric prophet
    plague-doctor-profile alchemist apothecary plague
    lyre minstrel bard singer
    jester-hat jester fool
    graduate-cap scholar student sage professor`,
  'Townsfolk and villains': `
    pirate-captain captain pirate corsair
    pirate-hat smuggler buccaneer
    bandana deckhand sailor crew
    eyepatch veteran
    spyglass lookout navigator
    harpoon-trident harpooner fisher fisherman whaler
    bandit thug highwayman brigand goon robber
    executioner-hood executioner hangman torturer
    brute tough bruiser bouncer enforcer gatebreaker
    brutal-helm warlord
    warlord-helmet conqueror tyrant overlord
    domino-mask masked
    carnival-mask envoy courtier
    duality-mask actor impostor
    iron-mask
    prisoner convict captive
    old-king king lord duke baron
    queen-crown queen duchess
    tiara lady princess margravine countess noble
    crown prince heir
    caesar emperor senator
    cleopatra empress
    pharoah pharaoh
    turban sultan vizier
    scales merchant trader shopkeeper
    farmer peasant villager
    blacksmith smith
    miner digger
    cook chef innkeeper
    beard elder
    old-lantern keeper guide
    gavel judge bailiff magistrate reeve
    baby-face child baby boy girl
    person someone`,
  'Modern city': `
    sherlock-holmes detective sleuth inspector
    spy agent informant
    fedora gangster mobster boss
    top-hat magnate gentleman mayor banker
    police-officer-head police officer cop constable sergeant
    custodian-helmet bobby
    captain-hat-profile conductor skipper admiral
    western-hat cowboy sheriff gunslinger
    balaclava hijacker kidnapper
    robber-mask
    hoodie hacker kid
    sunglasses
    doctor-face doctor surgeon medic
    nurse-female nurse
    nurse-male orderly
    mad-scientist scientist inventor
    teacher lecturer
    photo-camera reporter journalist photographer
    tie lawyer clerk manager
    plane-pilot pilot aviator
    full-motorcycle-helmet biker courier driver
    boxing-glove boxer
    luchador wrestler
    clown
    gas-mask
    hazmat-suit
    steampunk-goggles mechanic tinker engineer
    diving-helmet diver
    brodie-helmet private`,
  'Space and machines': `
    astronaut-helmet astronaut spacer cosmonaut
    space-suit colonist
    robot-helmet trooper marine
    cyborg-face cyborg android synthetic
    vintage-robot robot porter butler
    robot-golem automaton clockwork
    robot-antennas bot
    tracked-robot rover
    mono-wheel-robot
    spider-bot crawler
    delivery-drone drone
    battle-mech mech walker
    missile-mech
    metal-golem-head colossus
    artificial-intelligence ai computer
    cyber-eye sensor
    laser-turret turret
    cctv-camera camera
    alien-stare alien
    alien-bug
    alien-skull
    alien-egg egg
    eyestalk
    brain-tentacle overmind brain
    spaceship starship
    interceptor-ship interceptor
    scout-ship shuttle
    rocket
    ufo saucer
    satellite probe station
    ringed-planet planet
    gears machine engine
    furnace stove boiler
    steam-locomotive train
    city-car car
    battle-tank tank
    zeppelin airship
    galleon ship boat
    catapult
    cannon`,
  Animals: `
    wolf-head wolf wolves
    wolf-howl pack warg direwolf
    hound dog mastiff
    basset-hound-head bloodhound
    fox-head fox
    cat
    lynx-head lynx panther
    lion
    tiger-head tiger
    hyena-head hyena jackal
    bear-head bear
    boar pig
    bull ox
    ram-profile ram goat
    stag-head stag deer
    horse-head horse pony mule
    elephant-head elephant
    gorilla ape
    monkey
    raccoon-head raccoon
    badger
    rabbit-head rabbit hare
    rat vermin
    seated-mouse mouse
    evil-bat bat
    raven crow rook
    owl
    eagle-head eagle hawk falcon
    vulture
    parrot-head parrot bird
    rooster chicken
    cobra snake serpent viper
    croc-jaws crocodile alligator
    gecko lizard
    frog toad
    turtle tortoise
    shark-jaws shark
    piranha fish
    angler-fish
    eel
    octopus
    crab
    jellyfish
    sperm-whale whale
    hanging-spider spider
    scorpion
    scarab-beetle beetle bug
    wasp-sting wasp bee hornet
    ant insect
    praying-mantis mantis
    centipede
    butterfly moth
    dinosaur-rex dinosaur
    velociraptor raptor`,
  Monsters: `
    goblin-head goblin kobold hobgoblin
    orc-head orc
    troll
    ogre
    giant
    cyclops
    minotaur
    centaur
    bad-gnome gnome
    lizardman lizardfolk
    fish-monster merfolk
    mermaid siren
    harpy
    medusa-head medusa gorgon
    werewolf
    vampire-dracula vampire
    female-vampire
    skeleton
    crowned-skull lich drowned-keeper
    horned-skull wight
    pirate-skull drowned
    shambling-zombie zombie ghoul undead corpse wrack-walker
    mummy-head mummy
    ghost spirit
    spectre specter wraith phantom shade shadow
    grim-reaper reaper death
    devil-mask devil
    daemon-skull demon fiend
    imp
    oni
    ifrit efreet elemental
    djinn genie
    angel-wings angel
    fairy pixie sprite
    dragon-head dragon
    spiked-dragon-head drake
    wyvern
    hydra
    sea-serpent leviathan
    kraken-tentacle kraken tentacle
    giant-squid squid
    griffin-symbol griffin gryphon
    unicorn
    pegasus
    gargoyle
    rock-golem golem
    ice-golem
    sasquatch yeti
    tree-face treant dryad
    venus-flytrap plant
    mushroom-gills fungus mushroom
    slime ooze blob
    worm-mouth worm
    mimic-chest mimic
    scarecrow
    bestial-fangs beast monster creature
    evil-eyes horror thing`,
  Hazards: `
    flame fire blaze inferno flames
    burning-embers ember embers coal cinder ash
    big-wave flood wave tide
    vortex whirlpool rift anomaly
    lightning-storm storm lightning
    tornado whirlwind wind gale
    snowflake-2 blizzard frost ice
    fog mist smoke
    falling-rocks rockslide avalanche landslide cave-in
    earth-crack earthquake chasm
    volcano lava
    quicksand swamp bog
    thorny-vine thorns vine brambles
    spider-web web
    wolf-trap trap snare
    spiky-pit pit spikes
    tripwire
    circular-sawblade blades saw
    poison-cloud poison gas
    biohazard disease virus
    radioactive radiation reactor
    electric
    laser-warning laser
    time-bomb bomb
    mine-explosion explosion mine
    asteroid meteor
    ringing-alarm alarm
    ringing-bell bell bell-ringer
    moai idol statue
    totem-head totem
    all-seeing-eye eye curse
    magic-portal portal
    padlock lock
    wooden-door door
    portculis gate portcullis
    brick-wall wall
    hazard-sign hazard danger`,
  Things: `
    key
    key-card pass
    lockpicks
    scroll-unfurled scroll
    envelope letter
    treasure-map map
    spell-book book tome
    newspaper
    two-coins coins money
    shiny-purse purse
    banknote cash
    cut-diamond gem diamond jewel
    diamond-ring ring
    gem-pendant amulet pendant necklace
    locked-chest chest treasure
    wooden-crate crate cargo
    barrel
    backpack bag
    briefcase
    standing-potion potion
    first-aid-kit medkit
    syringe
    bread food rations
    beer-stein ale beer
    torch
    flashlight
    rope-coil rope
    compass
    hourglass
    pocket-watch clock
    magnifying-glass clue
    crystal-ball orb
    crystal-wand wand
    wizard-staff staff
    broadsword sword
    plain-dagger dagger knife
    battle-axe axe
    warhammer hammer maul
    bow-arrow bow
    crossbow
    round-shield shield
    breastplate armour armor
    revolver pistol gun
    ray-gun blaster
    monkey-wrench wrench tool
    smartphone phone
    walkie-talkie radio
    microchip chip
    rolling-dices dice
    anchor`,
};

/** Broader words that a search knows, each with the words of the drawings that it finds. */
export const KIN = new Map(
  `woman female girl lady: swordwoman woman witch nun queen tiara cleopatra female mermaid harpy medusa fairy
  man male: swordman viking barbarian dwarf wizard monk king caesar farmer beard detective spy male
  pirate sea sailor: pirate deckhand eyepatch spyglass harpooner galleon anchor parrot kraken shark mermaid
  knight armour armor helmet: helm helmet barbute
  magic mage wizard spell caster: wizard witch warlock apprentice wand staff orb tome portal genie
  thief rogue criminal: rogue assassin bandit robber balaclava ninja masked lockpicks gangster
  priest holy religion: monk nun acolyte cultist angel pilgrim
  royal noble king: king queen tiara crown emperor empress pharaoh
  undead dead: skeleton skull zombie mummy ghost spectre reaper vampire
  robot droid: robot bot android cyborg drone mech mecha ai turret
  scifi sci-fi: astronaut alien cyborg android spaceship mech drone blaster trooper
  dog canine: wolf direwolf hound fox hyena
  cat feline: lynx lion tiger
  bird: raven owl eagle vulture rooster griffin
  bug insect: spider scorpion wasp ant mantis centipede butterfly
  fish: shark eel octopus crab jellyfish whale squid
  dragon reptile: wyvern hydra snake lizard lizardman crocodile dinosaur raptor
  fire: embers volcano ifrit torch furnace
  weapon: sword dagger axe hammer bow crossbow pistol blaster cannon staff
  vehicle: car train tank ship airship spaceship shuttle rocket`
    .split(/\n\s*/)
    .flatMap((line) => {
      const [broad = '', narrow = ''] = line.split(': ');
      return broad.split(' ').map((word) => [word, narrow.split(' ')] as const);
    }),
);

export type Shelf = keyof typeof SHELVES;

export interface Emblem {
  id: string;
  shelf: Shelf;
  words: string[];
}

export const EMBLEMS: Emblem[] = Object.entries(SHELVES).flatMap(([shelf, lines]) =>
  lines
    .trim()
    .split(/\n\s*/)
    .map((line) => {
      const words = line.split(' ');
      return { id: words[0] as string, shelf: shelf as Shelf, words };
    }),
);
