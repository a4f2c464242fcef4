# Okabe and Ito's palette, which colour-blind readers can tell apart, and some of Tol's.
palette:
  {blue: '#0072B2', orange: '#E69F00', green: '#009E73', purple: '#CC79A7', vermilion: '#D55E00', sky: '#56B4E9',
   grey: '#777777', yellow: '#B8A800', wine: '#882255', indigo: '#332288'}
# Systems that share a colour are of different tasks, or are never drawn together.
systems: {
  hermes: blue, sup-2: blue, frlink: blue,
  sabetta: orange, local: orange, bm25: orange,
  fixtrace: green, fielded: green,
  keywords: purple, heuristic: purple, bert: purple,
  contextual: wine,
  polyglot: vermilion, follow-up: vermilion, hybrid: vermilion,
  hermes-tuned: sky, hermes-no-issues: sky, sup-3: sky,
  smallest-first: grey, window: grey, dates: grey, direct-child: grey,
  sabetta-tuned: yellow, sup-4: yellow}
