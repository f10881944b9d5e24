# By icon, the whole names that get it, where their words alone would choose a worse one or none.
# Someone in an adventure is pictured as they first seem, and never as what they turn out to be.
creature:
  wizard-face: Sir Auberon, Sir Auberon Thrale
  female: Posy
  hand-saw: Wat
spell:
  campfire: Traveler's Hearth
  painted-pottery: Mending Clay
  fire-bottle: Bottled Blaze
  bubbling-bowl: The Far Basin
  steam: Scalding Spring
  bottled-bolt: Thunder in the Rod
  herbs-bundle: The Green Bed
  heraldic-sun: The Long Summer
  magic-portal: The Twin Doors
  backward-time: The Year Returned
