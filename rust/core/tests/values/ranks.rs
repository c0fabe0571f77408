use super::worked;

const HOTELS: [&str; 4] = [
    "hotel: Almira; price: €95; opened: 2016-09-01",
    "hotel: Tamarind; price: €120; opened: 2021-05-17",
    "hotel: Brío; price: €70; opened: 2019-02-11",
    "hotel: Sol; price: €80; opened: 2018-03-02",
];

/// Each marked cell with its rank, in the order of the rows.
fn marks(claim: &str, rows: &[&str]) -> Vec<String> {
    let mut found = worked(claim, "", "", rows).ranks;
    found.sort_by_key(|rank| (rank.passage, rank.span.start));
    found.into_iter().map(|rank| format!("{} {}", &rows[rank.passage][rank.span], rank.text)).collect()
}

#[test]
fn any_superlative_marks_both_ends_of_a_column() {
    for claim in ["Brío is the cheapest.", "Tamarind is the poshest.", "Sol costs least."] {
        assert_eq!(marks(claim, &HOTELS), ["€120 highest", "€70 lowest"], "{claim}");
    }
}

#[test]
fn nothing_is_marked_without_a_comparison() {
    for claim in ["Sol costs €80.", "It is at least €70.", "They charge interest on request."] {
        assert_eq!(marks(claim, &HOTELS), [""; 0], "{claim}");
    }
}

#[test]
fn second_places_are_marked_when_they_are_spoken_of() {
    let expected = ["€95 second highest", "€120 highest", "€70 lowest", "€80 second lowest"];
    assert_eq!(marks("Almira is second in price.", &HOTELS), expected);
}

#[test]
fn dates_are_ranked_only_if_every_row_has_one() {
    assert_eq!(marks("Almira opened first.", &HOTELS), ["2016-09-01 earliest", "2021-05-17 latest"]);
    assert_eq!(marks("Almira opened first.", &[HOTELS[0], HOTELS[1], "hotel: Luz; opened: long ago"]), [""; 0]);
}

#[test]
fn cells_are_compared_in_one_unit_and_may_tie() {
    let rows = ["walk: A; length: 900 m", "walk: B; length: 2 km", "walk: C; length: 2,000 m"];
    assert_eq!(marks("B is the longest.", &rows), ["900 m lowest", "2 km joint highest", "2,000 m joint highest"]);
}

#[test]
fn totals_and_the_figures_in_names_are_not_ranked() {
    let rows = ["account: Notice 30; saved: 400", "account: Notice 90; saved: 100", "account: Total; saved: 500"];
    assert_eq!(marks("Which has the most?", &rows), ["400 highest", "100 lowest"]);
}
