# Where both stories are set, and what its law says. An edition for another country gives each of these.
country: the United Kingdom
deadline: 72 hours
duty: A breach that puts people at risk must reach the regulator within ${law.deadline} of your finding it.
missed: The clock started when you found the break-in, and the deadline passes while you wait.
stages: You may report what you know, and add to it later.
people: People at high risk must be told promptly.
paying: It takes a day to check that you may lawfully pay, and to send it.
