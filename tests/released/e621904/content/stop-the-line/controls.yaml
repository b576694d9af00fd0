# yaml-language-server: $schema=../../schemas/stop-the-line/controls.json
controls:
  - id: live-id
    group: hiring
    name: Live identity check
    text: Check original ID with the person present, at offer, on day one and at intervals after. Do it for every hire.
  - id: source-check
    group: hiring
    name: Check at source
    text: Confirm jobs, qualifications and referees through contact details that you found yourself.
  - id: duplicate-search
    group: hiring
    name: Duplicate search
    text: Search applicants and staff for shared phone numbers, emails, addresses and CV wording.
  - id: agency-audit
    group: hiring
    name: Agency audit
    text: Hold agencies to your own checks, see their evidence, and forbid stand-ins without consent.
  - id: verified-delivery
    group: device
    name: Verified delivery
    text: Send kit only to the verified address, against ID. Check again if that address or the kit moves.
  - id: device-lockdown
    group: device
    name: Device lockdown
    text: Withhold admin rights, block unapproved remote-access tools and hardware, and read the alerts.
  - id: sign-in-review
    group: device
    name: Sign-in review
    text: Compare new starters’ sign-ins with their agreed place and hours. Follow up overlapping sessions.
  - id: least-access
    group: device
    name: Least access
    text: Grant only what the job needs, nothing sensitive until checks finish, and alert on bulk copying.
  - id: payee-check
    group: payment
    name: Payee check
    text: Match the account holder and tax record to the verified identity before the first payment.
  - id: change-hold
    group: payment
    name: Bank-change hold
    text: Hold any change of bank details until a call-back and a second approver have confirmed it.
  - id: account-search
    group: payment
    name: Shared-account search
    text: Before each pay run, look for one account or billing address behind several people.
  - id: approved-routes
    group: payment
    name: Approved pay routes
    text: Pay only through payroll or a vetted supplier. Refer advances, third parties and cryptocurrency to Finance.
