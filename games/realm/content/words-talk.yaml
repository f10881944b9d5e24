# What people say. All but the sources and the narrated outcomes are speech, without quotation marks.
words:
  - name: source
    lines:
      - "{who}, over the wall"
      - "{who}, between mouthfuls"
      - "{who}, who had it from a cousin"
      - "{who}, behind a hand"
      - "{who}, for the price of a drink"
      - "{who}, without looking up"
      - "{who}, unasked"
      - "{who}, after a look round"
      - "{who}, who was nearly there"
      - "{who}, at some length"
      - "{who}, pointing with a crust"
      - "{who}, as a known fact"
      - "{who}, who does not gossip"
      - "{who}, calling after you"
      - "{who}, while scraping a boot"
      - "{who}, on a mother's grave"
      - "{who}, with relish"
      - "{who}, who wishes it were not so"
      - "{who}, in passing"
      - "{who}, from a carter"
      - "{who}, when pressed"
      - "{who}, twice"
      - "{who}, half asleep"
      - "{who}, who thought everyone knew"
      - "{who}, drawing in the dirt"
      - "{who}, in what is meant for a whisper"

  - name: rumour.ruin
    lines:
      - There's a {kind} {far} to the {bearing}. {place}, we call it, when we have to.
      - My father had a lintel out of {place}, and took it back. That's {far} {bearing}.
      - Go {bearing} for {far} and you'll see {place}. Seeing's free.
      - The sheep won't graze by {place}, and it's good grass. A {kind}, {far} to the {bearing}.
      - We used to dare each other to touch {place}. It's {far} {bearing}, so it took some daring.
      - "{place}? A {kind}, {far} to the {bearing}. Nobody's been all through it."
      - A man came asking the way to {place}. {far} {bearing}, I said. I've still got his horse.
      - There's a {kind} on the old rent roll that's paid nothing for a century. {place}, {far} to the {bearing}.
      - They've seen a light at {place}, {far} {bearing} of here. Who'd want a light in a {kind}?
      - My gran said she'd send us to {place} if we weren't good. It's real, you know. {far} to the {bearing}.
      - Snow never lies on {place}. That's the {kind}, {far} {bearing}.
      - If you're caught by weather {far} to the {bearing}, there's {place}. I'd get wet.
      - Two parishes meet at {place}, and each says it's the other's. A {kind}, {far} {bearing}.
      - A dog went into {place} and came out a week later, fat. It's {far} to the {bearing}.
      - The hunt lost a fox at {place}, and the hounds weren't sorry. {far} {bearing}, that is.
      - There's a skipping rhyme about {place}. It's a {kind} {far} to the {bearing}, and the rhyme ends badly.
      - A clerk came to draw {place}, {far} {bearing}. He said the measurements wouldn't add.
      - You'll want to keep left of {place}, going {bearing}. You'd reach it in {far}.
      - They plough up odd things near {place}. It's a {kind}, {far} to the {bearing}.
      - The old road went to {place}, {far} {bearing}. That's why there's a new road.
      - I slept against {place} once, not knowing. {far} to the {bearing}. I've not cared for sleep since.
      - My uncle always meant to dig at {place}. A {kind}, {far} {bearing}. He had the spade ready.
      - No one owns {place}. Think of that, in this county. It's {far} to the {bearing}.
      - Stamp on the ground near {place} and it answers. {far} {bearing}, if you want to try.
      - The priest preached against going to {place}, and gave very clear directions. {far} to the {bearing}.
      - Rooks go round {place} sooner than over. Watch them, {far} {bearing} of here.

  - name: rumour.lair
    lines:
      - It's {foes} at {place}, {far} to the {bearing}. I've seen what was left.
      - Nobody goes {bearing} now, on account of {foes} at {place}. That's only {far} off.
      - We tracked the heifer as far as {place}, {far} {bearing}. Then we saw {foes}, and it wasn't much of a heifer.
      - The carrier's put his price up. He says it's for passing {foes} at {place}, {far} to the {bearing}.
      - You'll have heard about {foes}. No? {place}, {far} {bearing}. Now you have.
      - The sheriff's been told about {foes} at {place}. He said {far} to the {bearing} was out of his way.
      - My sister saw {foes} going into {place}, like coming home. It's {far} {bearing}.
      - If you want {foes}, try {place}, {far} to the {bearing}. I can't think why you would.
      - There was good nutting by {place} before {foes} came. {far} {bearing}.
      - Three went to see about {foes} at {place}. It's {far} to the {bearing}, and that was Easter.
      - I don't say there's harm in {foes}. I say {place} is {far} {bearing}, and I've bought a bolt.
      - We leave a sheep out, some nights, for {foes} from {place}. It's {far} to the {bearing}, and not far enough.
      - A pedlar came in without his pack, raving of {foes}. He'd been by {place}, {far} {bearing}.
      - The dogs all face {bearing} at night. That's {foes}, at {place}, {far} off.
      - "{place} was empty when I was young. Now it's {foes}, and only {far} to the {bearing}."
      - I smelled {foes} before I saw {place}. Go {bearing} for {far} and so will you.
      - The charcoal burners have come in, and they don't scare. It's {foes}, at {place}, {far} {bearing}.
      - They found a boot near {place}, {far} to the {bearing}. We put it down to {foes}, and buried it.
      - The tax man missed us this year, thanks to {foes} at {place}. {far} {bearing}. It's an ill wind.
      - Don't light a fire within sight of {place}, unless you're cooking for {foes}. It's {far} to the {bearing}.
      - Our lad says he counted the tracks of {foes} round {place}. He'd no business being {far} {bearing}.
      - There's not a deer left {far} to the {bearing}. Ask {foes} at {place} why.
      - The lord's offered a reward for {foes} at {place}, in principle. It's {far} {bearing}.
      - I was chased from {place} by {foes}. It's {far} to the {bearing}, though I did it in less.
      - The crows do well at {place}, following {foes}. You'll see them, {far} {bearing}.
      - We've moved the children's beds from the {bearing} wall. It's {foes}, at {place}, {far} away.

  - name: rumour.treasure
    lines:
      - There's a {thing} at {place}, to the {bearing}. It's in a will, so it must be.
      - A dying man told my aunt about a {thing} in {place}. Off {bearing}, he said, and died.
      - They never found the {thing}. I'd look in {place}, to the {bearing}, if I looked for things.
      - A {thing} went into {place} and never came out. That's {bearing} of here.
      - I dreamed three nights of a {thing} at {place}. You go {bearing}, and I'll take a tenth.
      - A boy saw a {thing} through a crack at {place}, to the {bearing}. His arm was too short.
      - Why d'you think people keep going {bearing} to {place}? It's the {thing}.
      - The song says a {thing} lies in {place}, away {bearing}. It doesn't even rhyme, so it's likely true.
      - A stranger was asking what a {thing} would fetch. Then he asked for {place}, and went {bearing}.
      - Right at the back of {place} there's a {thing}. To the {bearing}. I never told you.
      - The abbey's list has a {thing}, marked left at {place}. That's {bearing}.
      - My grandfather had his hand on a {thing} in {place}, to the {bearing}. We called him Lefty.

  - name: rumour.danger.1
    lines:
      - A stout woman with a broom could see to it.
      - It's more the nuisance than anything.
      - You'd lose some skin, at worst.
      - We'd go ourselves, but it's a busy time.
      - Wear thick stockings.
      - Nobody's died, to speak of.

  - name: rumour.danger.2
    lines:
      - Four who knew their business could do it.
      - I'd go armed, and sober.
      - You'd know you had been in a fight.
      - Take bandages, and you'll likely bring some back.
      - It's about your weight, by the look of you.
      - Even money, I'd say, and I'd hold the stakes.

  - name: rumour.danger.3
    lines:
      - You might do it, but not all of you would hear the thanks.
      - Five went last time, and four came back.
      - Settle what you owe before you go.
      - Decide first which of you can be spared.
      - I'd want more friends than you've got.
      - It can be done. There's a widow here who'll tell you how nearly.

  - name: rumour.danger.4
    lines:
      - A knight went, with twelve men. We got the horse back.
      - Leave your boots with me. It's a pity to waste them.
      - If you're seen, run, and not toward here.
      - That's work for an army, and the army said no.
      - Come back in ten years, when you're famous.
      - I'm telling you so you can go the other way.

  - name: rumour.danger.5
    lines:
      - Nobody comes back. I don't mean few.
      - You don't fight that. You move house.
      - The king knows, and has had it left off the map.
      - You might as well take a stick to the winter.
      - We say the burial service when they set out. It saves time.
      - Don't. I've no joke about it.

  - name: rumour.settlement
    lines:
      - "{place} is {far} to the {bearing}. A decent {kind}, apart from the people."
      - My sister married into {place}, {far} {bearing}. We don't hear.
      - You'd get a bed at {place}. It's a {kind}, {far} to the {bearing}.
      - They water the ale at {place}, {far} {bearing}, but it's good water.
      - There's a {kind} {far} to the {bearing}, called {place}. They've still got our ladder.
      - Try {place}, {far} {bearing}. They've more money than sense, and not much money.
      - I went to {place} once. {far} to the {bearing}. I didn't see the need.
      - When you can hear the bell of {place}, it'll rain. That's the {kind} {far} {bearing}.
      - They talk oddly at {place}. Well, it's {far} to the {bearing}.
      - Our salt comes through {place}, a {kind} {far} {bearing}, and some of it stops there.
      - Don't mention geese at {place}. It's {far} to the {bearing}, and you'll be made welcome otherwise.
      - They're always short of hands at {place}, {far} {bearing}.

  - name: rumour.teacher
    lines:
      - For {skill} you want {who}, at {place}.
      - "{who} at {place} has forgotten more {skill} than you know, and will tell you so."
      - My nephew learned {skill} from {who} at {place}, and he can't learn anything.
      - They come from outside the county to {who} at {place}, for {skill}.
      - You call that {skill}? Go and watch {who}, at {place}.
      - "{who} takes pupils in {skill}, at {place}. Takes their money, anyhow."
      - There's nobody like {who} for {skill}. {place} is sick of hearing it.
      - I saw {who} of {place} win a pig at {skill}.
      - It'd be a pity if {who} died with all that {skill} unshared. Ask at {place}.
      - Go to {place} and be rude about their {skill}. {who} will put you right for hours.
      - "{who} at {place} looks like nothing, until it comes to {skill}."
      - Whoever's any good at {skill} round here had it from {who}, at {place}.

  - name: rumour.power
    lines:
      - Milk won't turn at {place}, to the {bearing}. Nor will it pour.
      - Wizards go {bearing} to {place}, and come back with their hair on end.
      - Mind what you wish near {place}. It's off to the {bearing}.
      - My mother took her warts to {place}, {bearing} of here. They're still there, and she's not got them.
      - Lightning's struck {place} nine times, and never marked it. Look {bearing}, next storm.
      - Hares sit round {place} in a ring. That's to the {bearing}.
      - A charm said at {place} goes twice as far. It lies {bearing}.
      - The bishop went {bearing} to curse {place}, and came back very thoughtful.

  - name: rumour.far
    lines:
      - They say the king's well again, and knows everybody.
      - There's a war over the sea. The same one, I think.
      - In the south they eat with a little pitchfork.
      - A whale came ashore in the north, and three lords are at law over it.
      - There's a man abroad who makes books with a wine press. They're all the same book.
      - Wool's down in the Low Countries, so we'll all be thinner.
      - There are two popes again, or it may be three.
      - Past the mountains there's a people with one big foot. They lie under it in summer.
      - The queen's had a boy, or a quarrel. The carrier was a long way off.
      - A ship came in with nobody aboard and the pot still warm.
      - In the capital they've a clock that shows the moon. You could just look.
      - Pepper grows in a wood guarded by snakes. That's why the price.
      - A town on the coast has gone under, and still sends two men to parliament.
      - They've hanged a pig in the next county. It had a fair trial.
      - Shoes at court are so long now that they go upstairs backward.
      - There's a country where it's night all winter, and they're said to be cheerful.
      - The old duke's been seen again, and him dead eleven years.
      - A star with a tail was seen in the east. It's for somebody important, not us.
      - The dwarves have shut their doors, and iron's gone up a penny.
      - Someone sailed west for forty days. He says there's more of it.
      - There's a saint over the border with three skulls, all genuine.
      - Up north they had a rain of herring, and complained of the size.
      - The elves have sent back the treaty, with the grammar corrected.
      - A city in the south has water for streets. They seem to have meant it.
      - There's to be a new tax, on something we've got.
      - They had a dancing sickness down the river. The piper made a fortune.

  - name: rumour.none
    lines:
      - Nothing's happened since you last asked.
      - You've had all I know, and some I didn't.
      - It's been quiet. There was a calf.
      - I was hoping you'd have some.
      - You're the news, here.
      - Ask me after market day.
      - Nobody tells me anything. They know what I am.
      - Only who's walking out with whom, and you don't know either of them.
      - Not a thing, thank heaven.
      - I could make something up.
      - The carrier's late, so nothing's happened.
      - Same as before, but people are surer.

  - name: rumour.false
    lines:
      - So much for what {who} told you about {place}.
      - "{place} is not as {who} described it. You begin to doubt the cousin."
      - Either {place} has changed, or {who} has never been near it.
      - You go over what {who} said of {place}. The name was right.
      - You look at {place}, and compose a few words for {who}.

  - name: talk.want
    lines:
      - All I want is {want}. Is that so much?
      - Since you ask, I want {want}. Nobody does ask.
      - Some want gold. I want {want}.
      - I've wanted {want} for eleven years.
      - I lie awake wanting {want}.
      - You'll laugh, but I want {want}.
      - If a fish gave me wishes, I'd want {want}, and it could keep the other two.
      - I told the priest I want {want}. He said to want less.
      - I'm content. Well, I want {want}.
      - Before I die I want {want}, and not just before.
      - Don't spread it about, but I want {want}.
      - Anyone here will tell you I want {want}. They're tired of it.

  - name: talk.grateful
    lines:
      - You {deed}. I don't forget that.
      - Here's the ones! You {deed}, and I tell everybody.
      - I said you'd never, and then you {deed}.
      - Sit down. Nobody stands here after you {deed}.
      - I've slept better since you {deed}.
      - You {deed} when my own kin wouldn't.
      - I put you in my prayers, after you {deed}. Near the end, but in.
      - I never thanked you properly when you {deed}. Well. There.
      - They say you're no better than vagrants, and I say, they never saw how you {deed}.
      - I was thinking only today of how you {deed}.
      - You {deed}, so I'll tell you the true price of things.
      - It's a different place since you {deed}.

  - name: talk.cold
    lines:
      - Oh. It's you.
      - I waited, you know.
      - I'm busy. I expect you know how that is.
      - Come to promise something?
      - I'd shake hands, but I've seen what it's worth.
      - We managed. Not well.
      - Say what you want, and stand out of the light.
      - I told people you'd come. That's what I mind.

  - name: clue.none
    lines:
      - Everyone has a theory, and each is about a neighbour.
      - You are told that it is a judgment, though not on whom.
      - People look at the ground, and remember things that need doing.
      - You are sent to someone who sends you back.
      - The one who would have known was buried in the spring.
      - You learn a great deal, none of it about this.
