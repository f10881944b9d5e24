# The book leaves these to common sense, so all are house rules. An entry of the same name takes one's place.
rulings:
  - { name: Step, value: 4, text: The yards that a fighter can move and still strike. }
  - {
      name: Walking speed,
      value: 30,
      text: The yards that a person covers in a round. A heavy load takes off half its penalty.,
    }
  - { name: Riding speed, value: 60, text: The yards that a rider covers in a round. }
  - {
      name: Hearing,
      value: 20,
      text: "How many yards the noise of a fight carries, round corners but not through a shut door.",
    }
  - {
      name: Morale,
      value: 60,
      text: The percent chance that a band with no figure of its own stands when it is tested.,
    }
  - { name: Dim light, value: -20, text: Against a foe who is hard to make out. }
  - { name: Darkness, value: -40, text: Against a foe who cannot be seen. }
  - { name: Cover, value: -20, text: For a missile through bars or past a corner. }
  - { name: Mounted, value: 10, text: For a rider against a foe on foot. }
  - { name: Readied shot, value: 10, text: For an archer who has waited a round with an arrow on the string. }
  - { name: Higher ground, value: 10, situation: true, text: "From a stair, a table or the top of a bank." }
  - { name: From behind, value: 20, situation: true, text: Against a foe who is looking the other way. }
  - { name: Bad footing, value: -10, situation: true, text: "In mud, on ice or among the crockery." }
  - { name: Cramped, value: -20, situation: true, text: With no room to swing. }
  - { name: Swimming, value: -30, situation: true, text: With one hand spared for staying afloat. }
