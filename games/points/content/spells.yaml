# The book names Fireball and Resist Ice. The other spells, and all prices, are house rules.
spells:
  - name: Fireball
    rankPrice: 10
    uses: [magic]
    text: A bead of flame drifts from your finger and opens into a furnace.
  - name: Spark
    rankPrice: 5
    uses: [magic]
    text: A blue crack of light jumps the gap and leaves a smell of burnt hair.
  - name: Ice Shard
    rankPrice: 5
    uses: [magic]
    text: The damp in the air freezes to a point and flies.
  - name: Smite
    rankPrice: 5
    uses: [magic]
    text: You name the offender, and something overhead takes an interest.
  - name: Thorn Lash
    rankPrice: 5
    uses: [magic]
    text: A bramble whips out of the ground at ankle height.
  - name: Lightning Bolt
    rankPrice: 10
    uses: [magic, ranged-defence]
    text: A white fork leaps at your enemy, or burns an arrow out of the air.
  - name: Wither
    rankPrice: 5
    uses: [magic]
    text: Whatever you point at has a very long winter.
  - name: Gale
    rankPrice: 10
    uses: [magic, ranged-defence]
    text: A wall of wind throws back arrows and the people who shot them.
  - name: Resist Ice
    rankPrice: 5
    uses: [magic-defence]
    text: Frost turns to dew an inch from your skin.
  - name: Resist Fire
    rankPrice: 5
    uses: [magic-defence]
    text: Flames lean away from you like barley in a wind.
  - name: Counterspell
    rankPrice: 5
    uses: [magic-defence]
    text: You say the other caster's last word backwards.
  - name: Stone Skin
    rankPrice: 10
    uses: [melee-defence, ranged-defence]
    text: Your skin turns gray and takes the edge off swords.
  - name: Blur
    rankPrice: 5
    uses: [ranged-defence]
    text: Archers see three of you and choose badly.
  - name: Warding Circle
    rankPrice: 15
    uses: [melee-defence, ranged-defence, magic-defence]
    text: A ring of pale light follows your feet and turns harm aside.
  - name: Mend Wounds
    rankPrice: 5
    uses: [healing]
    text: A cut closes under your palm and itches for a day.
  - name: Renewal
    rankPrice: 10
    uses: [healing, boost]
    text: Bones knit, and the patient sits up asking for work.
  - name: Blessing
    rankPrice: 5
    uses: [boost]
    text: A hand on the brow does the work of an hour's sleep.
  - name: Second Wind
    rankPrice: 5
    uses: [boost]
    text: You blow across your palm, and a friend's lungs fill.
  - name: Haste
    rankPrice: 10
    uses: [movement, boost]
    text: The world slows to a stroll for you or for a friend.
  - name: Wind Step
    rankPrice: 5
    uses: [movement]
    text: A breeze gets under your heels and pushes.
  - name: Witch Light
    rankPrice: 5
    text: A green flame sits on your shoulder and shows what the dark was keeping.
  - name: Unbind
    rankPrice: 5
    text: Knots slip, bolts slide and locks forget their business.
  - name: Charm
    rankPrice: 10
    text: A stranger has the warm feeling of having known you for years.
  - name: Second Sight
    rankPrice: 5
    text: Enchantments glimmer, and hidden writing rises to the surface.
