# yaml-language-server: $schema=../../schemas/kit/feedback-form.json
lead: Leave your name off. Your answers shape the next exercise.
ratings:
  - I understood what I was asked to do.
  - Something like this could happen here.
  - I had my say.
  - I know what I would do first, and whom I would ring.
  - It was worth the time.
questions:
  - What will you do differently?
  - What should we practise next?
