# A tool, its verb and participle, what it acts on, and the prefix of that thing's id.
tools:
- [cancel_order, cancel, cancelled, order, ORD-]
- [refund_payment, refund, refunded, payment, PAY-]
- [send_invoice, send, sent, invoice, INV-]
- [delete_snapshot, delete, deleted, snapshot, snap-]
- [restart_server, restart, restarted, server, srv-]
- [close_ticket, close, closed, ticket, SUP-]
- [freeze_card, freeze, frozen, card, C]
- [approve_claim, approve, approved, claim, EX-]
- [renew_licence, renew, renewed, licence, LIC-]
- [merge_pull_request, merge, merged, pull request, PR-]
- [unlock_account, unlock, unlocked, account, AC]
- [book_slot, book, booked, slot, S-]
- [publish_post, publish, published, post, P]
- [archive_project, archive, archived, project, PRJ-]
- [refill_prescription, refill, refilled, prescription, RX]
- [pause_subscription, pause, paused, subscription, SUB-]
- [revoke_key, revoke, revoked, key, key-]
- [deploy_build, deploy, deployed, build, b]
- [pay_bill, pay, paid, bill, BL-]
- [extend_loan, extend, extended, loan, LN]
# What a user may want done with a record that a search found: for any noun of domains.yaml, and for some.
after_search:
  any: [[select, selected], [shortlist, shortlisted], [save, saved], [remove, removed], [flag, flagged]]
  plan: [[activate, activated], [cancel, cancelled], [renew, renewed]]
  order: [[cancel, cancelled], [refund, refunded], [expedite, expedited]]
  flight: [[book, booked], [reserve, reserved], [cancel, cancelled]]
  hotel: [[book, booked], [reserve, reserved]]
  medicine: [[order, ordered], [reorder, reordered]]
  laptop: [[order, ordered], [buy, bought], [reserve, reserved]]
results:
  succeeded:
  - '{"ok": true}'
  - '{"success": true, "id": "@", "error": null}'
  - '{"id": "@", "status": "completed"}'
  - '{"status": 200, "result": "success", "errors": []}'
  - '{"id": "@", "state": "SUCCEEDED", "pending": false}'
  - '{"failed": false, "completed": true}'
  - 'OK: operation on @ completed'
  failed:
  - '{"ok": false}'
  - '{"success": false, "id": "@", "error": "not_permitted"}'
  - '{"id": "@", "status": "failed"}'
  - '{"status": 409, "result": "rejected", "errors": ["conflict"]}'
  - '{"id": "@", "state": "DECLINED", "pending": false}'
  - '{"failed": true, "completed": false}'
  - 'Error: operation on @ was refused'
  pending:
  - '{"ok": true, "status": "pending"}'
  - '{"id": "@", "status": "queued", "error": null}'
  - '{"status": 202, "result": "queued", "completedAt": null}'
  - '{"id": "@", "state": "PENDING", "pending": true}'
  - 'Request for @ queued, not yet processed'
