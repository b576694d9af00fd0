roles:
  - {id: operations, name: Harbour Master}
