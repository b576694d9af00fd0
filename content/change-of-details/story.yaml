# The names and sums that several pieces repeat. Everyone is fictional. The telephone numbers are from the ranges kept for
# drama, and the domains and network addresses are from those kept for examples.
firm: Tollerby Furniture
supplier: Wexcombe Timber
haulier: Darrow Haulage
honest_supplier: Pellow Fixings

lost: £48,600
frozen_early: £31,000
frozen_late: £9,400
next_timber: £22,750
next_fixings: £19,200
next_haulage: £16,900
payment_run: £214,000
school_invoice: £12,300

supplier_phone: 01632 960214
bank_phone: 01632 960800
false_phone: 07700 900372

country: the United Kingdom
law: Under UK data protection law, a breach that is likely to put people at risk must be reported within 72 hours of its discovery.

objectives:
  - {text: Respond to a missing payment., moment: missing}
  - {text: Work out how it happened., moment: checked}
  - {text: Decide under time pressure what to stop and what to let through., moment: run}
  - {text: "Choose whom to tell, how and when.", moment: others}
