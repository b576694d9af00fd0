# yaml-language-server: $schema=../../schemas/kit/after-action-report.json
exercise: {from: case.title}
scope: {from: case.summary}
roles: {from: roles.roles, title: name}
objectives: {from: case.objectives}
moments: [Stage 1, Stage 2, Stage 3, "The ending, Payoff and Exposure"]
