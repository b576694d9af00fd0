# yaml-language-server: $schema=../../schemas/stop-the-line/questions.json
# Each question asks whether a record will check out, so yes is always the reassuring answer.
# A clue names one of them with `question`. A cell’s brief gives the stock answer for any other.
stock_answer: Yes, as far as the file shows.
banks:
  identity:
    - {id: seen-live, text: "Has anyone we can ring seen you with your original ID?"}
    - {id: address, text: "Can someone independent confirm where you live?"}
    - {id: referee, text: "Can we reach your referee through a switchboard?"}
    - {id: history, text: "Can someone independent account for the years on your CV?"}
    - {id: qualified, text: "Will the awarding body confirm your qualification?"}
    - {id: own-contacts, text: "Can you prove that your phone number is yours?"}
    - {id: own-work, text: "Can you prove that the work in your name is yours?"}
  device:
    - {id: delivered, text: "Can someone confirm that the laptop reached you?"}
    - {id: sole-user, text: "Can IT confirm that only you use your account?"}
    - {id: approved, text: "Can IT account for everything on your laptop?"}
    - {id: location, text: "Can you prove where you have been signing in from?"}
    - {id: hours, text: "Will your manager vouch for the hours on your account?"}
    - {id: files, text: "Will someone here vouch for what you did with our data?"}
  payee:
    - {id: own-name, text: "Will your bank confirm that the account is yours?"}
    - {id: unchanged, text: "Did anyone confirm your new bank details with you?"}
    - {id: unshared, text: "Can you prove who else was paid into your account?"}
    - {id: other-payee, text: "Can we check who else you have asked us to pay?"}
    - {id: tax, text: "Will the tax office confirm what you told us?"}
    - {id: days, text: "Can you prove that you worked every day we paid for?"}
