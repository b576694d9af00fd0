# Each number lives here once. Any text can refer to it, as ${play_minutes}.
seats: {min: 3, max: 4}
play_minutes: 20
