# yaml-language-server: $schema=../../schemas/kit/handout.json
icon: pencil
lead: Write each decision as it is made. A bank, an insurer and the police would ask for this.
blocks:
  - table:
      columns:
        - {title: Card, width: 12}
        - {title: "What we decided, and why"}
        - {title: Who does it, width: 32}
        - {title: By when, width: 22}
      blank_rows: 13
  - heading: What we wanted to know, and did not
    lines: 4
