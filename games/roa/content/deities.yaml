# Invented gods. Their domains are the essences that spells have.
deities:
  - name: The Mother of Wells
    text: She gives to whoever lowers a bucket, and asks only that you put the lid back.
    prime: [healing]
    secondary: [water, light]
    friends: [The Lantern King, The Barley Wife]
    servants:
      - { name: Saint Odile, prime: [healing] }

  - name: The Lantern King
    text: A night watchman who would not go off duty, even when he died. His temples are never shut or dark.
    prime: [light, fire]
    secondary: [protection, knowledge]
    friends: [The Mother of Wells, The Anvil Widow]
    servants:
      - { name: Saint Perrin the Wick, prime: [light], secondary: [protection] }

  - name: The Anvil Widow
    text: She took over the forge on the day of the funeral, and the work improved. Prayers should be short and give measurements.
    prime: [craft]
    secondary: [earth, fire]
    friends: [The Lantern King, The Marshal of Crows]
    servants:
      - { name: The Striker, prime: [craft], secondary: [war] }

  - name: The Marshal of Crows
    text: Both armies pray to him the night before. He hears them out, and thinks of his birds.
    prime: [war]
    secondary: [protection, death]
    friends: [The Anvil Widow, The Last Host]
    servants:
      - { name: Saint Brannoch of the Ford, prime: [protection], secondary: [war] }
      - { name: The Drummer, prime: [war], secondary: [music] }

  - name: The Barley Wife
    text: Goddess of whatever has to be fed at dawn. She gets the first sheaf and most of the blame.
    prime: [plants, beasts]
    secondary: [earth, healing]
    friends: [The Mother of Wells, Old Aunt Squall]
    servants:
      - { name: Saint Hob of the Fold, prime: [beasts] }

  - name: The Last Host
    text: He keeps the inn at the end of every road, and has never been full. He dislikes guests being called back out.
    prime: [death, spirits]
    secondary: [sleep, dark, cold]
    friends: [The Marshal of Crows, The Clerk of Stars]
    servants:
      - { name: The Chambermaid, prime: [sleep], secondary: [dark] }

  - name: Old Aunt Squall
    text: She arrives unasked, rearranges everything and leaves. Sailors speak of her very politely.
    prime: [air, lightning]
    secondary: [water, travel, cold]
    friends: [The Barley Wife]
    servants:
      - { name: Saint Merrow Half-Drowned, prime: [travel], secondary: [water] }

  - name: The Clerk of Stars
    text: He is writing everything down, and is about four hundred years behind. His priests are always asking how things are spelled.
    prime: [knowledge, magic]
    secondary: [mind, luck]
    friends: [The Last Host, The Lantern King]
    servants:
      - { name: Saint Ysmay of the Margin, prime: [knowledge] }
      - { name: Blot, prime: [trickery], secondary: [music, luck] }
