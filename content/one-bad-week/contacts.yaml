# The action plan leaves room for a name and a number beside each.
contacts:
  - {who: Whoever takes charge}
  - {who: "IT support, out of hours too"}
  - {who: The bank’s fraud line}
  - {who: The insurer}
  - {who: The police}
  - {who: The data protection regulator}
