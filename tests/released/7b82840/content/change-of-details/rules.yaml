seats: {min: 3, max: 8}
length: 45           # minutes in all
session: {welcome: 5, incident: 27, ending: 2, debrief: 11}
least_talk: 3        # minutes to discuss the last card
actions: 3           # how many the table takes away
