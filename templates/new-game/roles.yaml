# yaml-language-server: $schema=../../schemas/kit/role-cards.json
# Give each role a fact that nobody else has.
roles:
  - id: leader
    title: Owner
    icon: people
    text: You pay the wages, and have the last word in a tie.
    goal: Money in the bank at the end of the month.
    knows: Monday morning brings a third of the week's orders.
  - {id: engineer, title: Engineer, icon: wrench, text: You keep the systems running., knows: People save shared passwords on their laptops.}
  - {id: press, title: Sales manager, icon: megaphone, text: You speak to the customers., knows: The customer list has home addresses in it.}
  # `only` keeps a role for some table sizes.
  - {id: manager, title: Duty manager, icon: key, text: You hold the keys., knows: The police are on their way., only: {seats: [4]}}
