# Each spell's level comes from the forge. Jolt and the boosts have the book's figures; the rest are house rules.
designs:
  - { name: Jolt, parts: [{ effect: Shock in a weapon }] }
  - name: Marsh Light
    parts: [{ effect: Small light }]
    text: A pale flame, as bright as a candle and quite cold, drifts after the caster for an hour.
  - name: Saint's Lamp
    parts: [{ effect: Holy light }]
    text: The priest's holy sign shines like a lantern for an hour.
  - { name: Heavy Eyes, parts: [{ effect: Drowsiness }] }
  - { name: Sleep, parts: [{ effect: Slumber }] }
  - { name: Cinder, parts: [{ effect: Fire }] }
  - { name: Close Wounds, parts: [{ effect: Mending flesh }] }
  - { name: Levitate, parts: [{ effect: Levitation }] }
  - { name: Boost Against Sorcery, parts: [{ effect: Boost against a branch, which: sorcery }] }
  - { name: Boost Against Fire, parts: [{ effect: Boost against an effect, which: fire }] }
  - { name: Counter Cinder, parts: [{ effect: Counter, which: Cinder }] }
  - { name: Damage Enhance I, parts: [{ effect: Keener blows }] }
  - { name: Skill Enhance I, parts: [{ effect: Surer skill, which: Broad sword }] }
  - { name: Enchant Object, parts: [{ effect: Readying an object }] }
