# The kinds of ground that the describers tell apart. docs/descriptions.md explains the keys.
# Those that are not `said` were mostly wrong on places left out of training.
version: 1
kinds:
  a shed: {phrases: '\b(shed|hut)s?\b|small .*building', sure: 0.6}
  a large building: {phrases: 'apartment|warehouse|factory|hangar|large .*building', sure: 0.7}
  a house: {phrases: house, said: false}  # barns were taken for houses

  a swimming pool: {phrases: swimming}
  muddy water: {phrases: 'brown|muddy', sure: 0.7}
  green water: {phrases: green, said: false}
  dark water: {phrases: 'dark|blue|grey', sure: 0.6}

  a car park: {phrases: '^(?!.*(gravel|dirt))', sure: 0.7}
  an unpaved car park: {phrases: '', said: false}

  a dirt track: {phrases: 'dirt|mud|rutted|sandy|earth|gravel|dusty|track', sure: 0.7}
  a path: {phrases: path, sure: 0.6}
  a driveway: {phrases: driveway, said: false}
  a road: {phrases: 'asphalt|concrete|paved|grey|marking|street|lane|motorway|junction'}

  # The backbone hardly tells the seasons apart, so the pixels decide what is green.
  bare trees: {phrases: bare, sure: 0.6}
  autumn trees: {phrases: 'autumn|yellow|orange|\bred\b|brown', sure: 0, tint: {hue: [20, 90], chroma: 10}}
  a tree:
    phrases: ''
    tint: &green {hue: [103, 220], chroma: 4}
    larger: {0.02: green trees, 0.15: dense green trees}

  a brown field:
    phrases: 'plough|furrow|(bare|brown|beige|muddy) (\w+ )?field'
    sure: 0.3
    tint: &brown {hue: [30, 100], chroma: 5}
  a field of crops: {phrases: 'crop|rows|maize|paddy', said: false}
  dry grass: {phrases: '^(?!.*green).*(dry|brown|beige|yellow)', sure: 0.2, tint: *brown}
  green grass: {phrases: '', sure: 0.4, tint: *green}

  a sports court: {phrases: 'tennis|basketball|\bcourts?$', sure: 0.85}
  a dock: {phrases: 'dock|jetty|pier', sure: 0.7}
  rocks: {phrases: 'rock|boulder|stones|rubble'}
  clutter: {phrases: 'stack|materials|scrap|debris|rubbish|logs|timber|pipes|machinery'}
  a structure: {phrases: 'tank|fence|wall|railway|canop|tarpaulin|\btent', said: false}
  low scrub: {phrases: 'scrub|weeds$|reeds'}
  bushes: {phrases: 'bush(es)?$|shrubs$|hedge'}
  gravel: {phrases: gravel, sure: 0.7}
  bare earth: {phrases: 'earth|soil|mud|dirt|bare|sand|beach'}
  a paved yard: {phrases: 'paved|paving|patio|plaza|courtyard|asphalt|concrete (yard|slab|pad)', sure: 0.6}
