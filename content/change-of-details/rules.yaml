seats: {min: 3, max: 8}
length: 75           # minutes in all
session: {welcome: 8, incident: 45, ending: 5, debrief: 17}
least_talk: 3        # minutes to discuss the last card
actions: 3           # how many the table takes away
safe: 4              # the best ending needs every track this high
