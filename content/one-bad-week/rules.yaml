seats: {min: 3, max: 8}
session: {welcome: 6, story: 36, debrief: 18}  # minutes
talk: 4      # minutes for each decision
safe: 4      # the best ending needs every track this high
actions: 3   # how many the table takes away
