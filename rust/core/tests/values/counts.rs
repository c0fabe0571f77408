use super::worked;

const TICKETS: [&str; 4] = [
    "owner: Ana; priority: high; state: open; replies: 2",
    "owner: Ben; priority: high; state: closed; replies: 3",
    "owner: Caro; priority: low; state: open; replies: 1",
    "owner: Dev; priority: low; state: open; replies: 4",
];

fn remarks(claim: &str) -> Vec<String> {
    worked(claim, "", "", &TICKETS).remarks.into_iter().map(|remark| remark.text).collect()
}

#[test]
fn rows_are_counted_whatever_number_the_claim_gives() {
    for claim in ["Three are open.", "There are 2 open tickets.", "All are open.", "Only Ana's is open."] {
        assert!(remarks(claim).contains(&"of 4 entries, 3 have state: open".into()), "{claim}: {:?}", remarks(claim));
    }
}

#[test]
fn two_conditions_are_also_counted_together() {
    let expected = "of 4 entries, 2 have priority: high, 3 have state: open, and 1 has both";
    assert_eq!(remarks("Only one high-priority ticket is open."), [expected]);
}

#[test]
fn a_claim_about_one_row_gets_no_count() {
    for claim in ["Ana's ticket is open.", "Ana's is open, with 2 replies.", "Only Ana has written."] {
        assert_eq!(remarks(claim), [""; 0], "{claim}");
    }
}
