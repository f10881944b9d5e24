adventure:
  name: Hot Water
  game: points
  blurb: The holy spring at Tepping Spa has gone cold, and a duchess is coming to sit in it at eight tomorrow morning.
  text: >-
    For sixty years the spring of Saint Ebba has run hot, and the town of Tepping has lived on it: nine inns, four
    doctors and a man who sells the water in bottles. Yesterday it ran cold. Tomorrow at eight the Duchess of Marl
    arrives to bathe her knee, and wherever the Duchess says the water is good, everybody goes. A card in the window of
    the baths says PERSONS WANTED, DISCREET.
  notes: |-
    There is no hot spring. There is a boiler, and a family of goblins who have stoked it in secret since the baths were built. Their wages went through the books as an offering to the Saint. Honor Voss, who has just inherited, knew none of this and stopped the offering. The stokers worked three weeks unpaid, and then came out on strike.

    Her steward, Crake, knew all of it. He means to let the baths fail in front of the Duchess, buy them for nothing, and heat them with a stolen salamander's egg. He is sitting in the firehouse with hired men to see that nobody lights it first.

    The party has fourteen hours to get below, clear the firehouse and raise steam. Every obstacle yields cheaply to the right skill, dearly to a high attribute, and slowly to anyone. There is time for one night's rest or for several slow ways, but not for both. The picket need not be fought. Crake's men must be, and a small party should smoke them first.

    Brenna has doors and the picket's beer, Pip locks and the larder, Ilvane the inscription and the fire, Dorrin two patients, Sesketh the tracks and the cistern, and Odile the wage talks.
  start: The Pump Room
  hour: 18
  party: 4
  search: { roll: Intelligence, difficulty: 5 }
  fallen: Taking the waters
  settings: { points.damage: margin, pace: live }

heroes:
  - {
      name: Brenna Holt,
      text: "A warrior, late of a toll bridge. Opens doors, whether or not they are the opening kind.",
    }
  - { name: Pip Underbough, text: "A hobbit thief. Good with locks, better with larders, and very hard to hit." }
  - { name: Ilvane, text: "An elf wizard with ninety years of theory about fire. Keep her behind somebody." }
  - { name: Dorrin Flint, text: "A dwarf priest. His patients recover in order to get away from him." }
  - { name: Sesketh, text: "A lizard ranger who swims, shoots, and has trailed an egg thief as far as this town." }
  - { name: Odile Farthing, text: "A gnome merchant. No great use in a fight, and the reason there need not be one." }

events:
  - name: Midnight
    after: 6
    then:
      - say: Midnight has come and gone. Somewhere on the north road, a duchess is being called early.
      - tip: The Duchess comes at eight. Resting takes eight hours, so it is now too late for that.
        rule: points-action-points
  - name: Cockcrow
    after: 12
    then:
      - say: It is past six. Faintly, from the direction of the market square, the town band has begun to tune up.
  - name: Eight o'clock
    after: 14
    then:
      - end: A cold reception

endings:
  - name: A going concern
    won: true
    text: |-
      At eight the Duchess of Marl is lowered into water as hot as soup. After some time she remarks that one can always tell a natural spring, and the town breathes out.

      Miss Voss pays you, and then goes down the Saint's stair with the account book under her arm. By noon the stokers have a rise, a half day and a window. The book calls it Devotions. The egg goes home to the marshes in a hatbox full of warm towels, and Crake is found a position at the baths, where there is always room for someone to carry out the ash.
  - name: One warm morning
    won: true
    text: |-
      The Duchess finds the water adequate, which from her is a brass band. You hear about it afterward, being at the time black to the eyes and asleep on the coal.

      Miss Voss pays in full, and sends the egg home to the marshes. Then she asks who is going to do it tomorrow. Twenty-two goblins, who want to know who has been touching their boiler, are wondering the same. You leave her at the top of the Saint's stair, with a fresh cheese under each arm, practicing an apology.
  - name: A natural wonder
    text: |-
      It works at once. The shell parts, something like a newt made of sunrise looks about for its mother, and, not finding her, begins to scream. The gauge goes round twice. You are on the stair when the boiler leaves by way of the Great Bath.

      Nobody is killed, though the Colonel comes down in the next parish. Tepping now has a true hot spring, ninety feet high, where the baths used to be. Miss Voss does not feel that this is what she asked for.
  - name: A cold reception
    text: |-
      At eight the Duchess of Marl puts one foot into the Great Bath. She takes it out again, looks at it, and asks for her carriage.

      By autumn seven of the nine inns have shut, and Mr. Crake, the steward, has bought the baths for the price of the roof. They are said to be hotter than ever. At night something under the floor can be heard crying.
  - name: Taking the waters
    text: |-
      You wake in a row of wicker chairs, under blankets, in the ward for hopeless cases. It is Thursday. The Duchess has been and gone, Miss Voss has sold up, and the new owner, Mr. Crake, has sent a bunch of grapes.

      They are on the bill.
