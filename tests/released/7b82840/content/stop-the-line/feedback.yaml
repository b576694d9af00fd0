# yaml-language-server: $schema=../../schemas/kit/feedback-form.json
lead: Leave your name off. Your answers shape the next exercise.
ratings:
  - I understood what I was asked to do.
  - The story could happen here.
  - I had my say.
  - I know what to do if a hire’s records look wrong.
  - It was worth the time.
questions:
  - What will you do differently?
  - What should we change next time?
