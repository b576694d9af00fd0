# yaml-language-server: $schema=../../schemas/kit/role-cards.json
roles:
  - id: leader
    title: Team leader
    icon: people
    text: Say who this player is, in a sentence or two.
    goal: Say what they want.
    knows: Give each role a fact that nobody else has.
  - {id: engineer, title: Engineer, icon: wrench, text: You keep the systems running.}
  - {id: press, title: Press officer, icon: megaphone, text: You speak for the organisation.}
  # `only` keeps a role for some table sizes.
  - {id: manager, title: Duty manager, icon: key, text: You hold the keys., only: {seats: [4]}}
