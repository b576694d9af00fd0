# yaml-language-server: $schema=../../schemas/kit/handout.json
icon: target
lead: This page is about your own organisation. Keep it on paper, for the day when the screens are no use.
blocks:
  - heading: Is this true of us?
    table:
      from: story.at_home
      columns:
        - {field: text, title: Say yes only if someone here has seen it}
        - {title: "Yes", width: 10}
        - {title: "No", width: 10}
        - {title: Unsure, width: 14}
  - heading: Our ${actions|words|plural:action}
    table:
      columns:
        - {title: What we will change}
        - {title: Who, width: 30}
        - {title: By when, width: 24}
      blank_rows: ${actions}
      row_height: 14
  - heading: Whom we would ring
    table:
      from: contacts.contacts
      columns:
        - {field: who, title: Who, width: 72}
        - {title: Name and number}
