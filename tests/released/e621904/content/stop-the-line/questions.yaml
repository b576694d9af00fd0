# yaml-language-server: $schema=../../schemas/stop-the-line/questions.json
# Each question is put to the suspect, and yes is always the reassuring answer.
banks:
  identity:
    - {id: seen-live, text: "Has anyone here checked your original ID with you present?"}
    - {id: same-name, text: "Is the name on your ID the name on all your records?"}
    - {id: referee, text: "Can we reach your referee through their employer’s switchboard?"}
    - {id: history, text: "Will your last employer confirm the dates on your CV?"}
    - {id: qualified, text: "Will the awarding body confirm your qualification?"}
    - {id: own-contacts, text: "Are the phone number and email you gave us yours alone?"}
    - {id: own-work, text: "Did you do the interview and the test without help?"}
    - {id: visit, text: "Will you bring your ID to one of our sites this week?"}
  device:
    - {id: delivered, text: "Was the laptop delivered to the address on your contract?"}
    - {id: signed-for, text: "Did you sign for the laptop yourself?"}
    - {id: with-you, text: "Is the laptop in the room with you now?"}
    - {id: sole-user, text: "Are you the only person who has used your account?"}
    - {id: approved, text: "Did IT approve everything installed on the laptop or plugged into it?"}
    - {id: location, text: "Have you always worked from the place you told us?"}
    - {id: hours, text: "Does all the activity on your account fall within your agreed hours?"}
    - {id: files, text: "Have all our files stayed on our own systems?"}
  payee:
    - {id: own-name, text: "Is your pay account in the name on your contract?"}
    - {id: unchanged, text: "Are your bank details still the ones you first gave us?"}
    - {id: unshared, text: "Are you the only worker paid into that account?"}
    - {id: bank-address, text: "Does your bank hold the same address for you as we do?"}
    - {id: tax, text: "Does your tax record match what you told us?"}
    - {id: usual-route, text: "Have you only ever asked to be paid in the usual way, on the usual day?"}
    - {id: keeps-pay, text: "Does your pay go to you or your household, and nobody else?"}
    - {id: bank-confirms, text: "Will you let your bank confirm the account to us directly?"}
